package livetest

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

type kind struct {
	apiVersion, name string
	namespaced       bool
	category, short  string
}

func served() []kind {
	return []kind{
		{"v1", "Secret", true, "", ""},
		{"v1", "ConfigMap", true, "", "cm"},
		{"example.org/v1", "Platform", false, "composite", "pf"},
		{"example.org/v1", "App", true, "composite", ""},
		{"example.org/v1", "XStack", false, "composite", ""},
		{"example.org/v1", "Stack", true, "claim", ""},
		{"example.org.uk/v1", "Shop", false, "composite", "app"},
		{"container.gcp.upbound.io/v1beta1", "Cluster", false, "managed", ""},
		{"rds.aws.upbound.io/v1beta1", "Instance", false, "managed", ""},
		{"kubernetes.crossplane.io/v1alpha1", "Object", false, "managed", ""},
		{"kubernetes.crossplane.io/v1alpha1", "ProviderConfig", false, "", ""},
		{"kubernetes.crossplane.io/v1alpha1", "ProviderConfigUsage", false, "", ""},
		{"protection.crossplane.io/v1beta1", "Usage", true, "", ""},
		{"protection.crossplane.io/v1beta1", "ClusterUsage", false, "", ""},
		{"apiextensions.crossplane.io/v1", "Composition", false, "", ""},
		{"apiextensions.crossplane.io/v1", "CompositionRevision", false, "", ""},
	}
}

func (k kind) plural() string { return strings.ToLower(k.name) + "s" }

func (k kind) prefix() string {
	if k.apiVersion == "v1" {
		return "/api/v1"
	}
	return "/apis/" + k.apiVersion
}

// discover returns the discovery document at a path, or nil.
func discover(path string) any {
	var (
		groups    metav1.APIGroupList
		resources metav1.APIResourceList
	)
	for _, k := range served() {
		gv := schema.FromAPIVersionAndKind(k.apiVersion, "")
		if gv.Group != "" && !slices.ContainsFunc(groups.Groups, func(g metav1.APIGroup) bool { return g.Name == gv.Group }) {
			version := metav1.GroupVersionForDiscovery{GroupVersion: k.apiVersion, Version: gv.Version}
			groups.Groups = append(groups.Groups, metav1.APIGroup{Name: gv.Group, Versions: []metav1.GroupVersionForDiscovery{version}, PreferredVersion: version})
		}
		if path == k.prefix() {
			resources.GroupVersion = k.apiVersion
			resources.APIResources = append(resources.APIResources, metav1.APIResource{
				Name: k.plural(), SingularName: strings.ToLower(k.name), Kind: k.name, Namespaced: k.namespaced,
				Verbs: []string{"get", "list", "watch", "delete"}, Categories: strings.Fields(k.category), ShortNames: strings.Fields(k.short),
			})
		}
	}
	switch {
	case path == "/api":
		return metav1.APIVersions{Versions: []string{"v1"}}
	case path == "/apis":
		return groups
	case len(resources.APIResources) > 0:
		return resources
	}
	return nil
}
