// Package kinds holds all that the function knows of particular providers and
// kinds. An entry belongs here only where no general rule serves.
package kinds

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// Kinds that several kinds of evidence refer to.
const (
	Secret                = "Secret"
	ConfigMap             = "ConfigMap"
	ProviderConfig        = "ProviderConfig"
	ClusterProviderConfig = "ClusterProviderConfig"
)

// IsObject says whether a kind is provider-kubernetes' Object, which applies a manifest.
func IsObject(gk object.GroupKind) bool {
	return gk.Kind == "Object" && strings.HasPrefix(gk.Group, "kubernetes.")
}

// IsRelease says whether a kind is provider-helm's Release.
func IsRelease(gk object.GroupKind) bool {
	return gk.Kind == "Release" && strings.HasPrefix(gk.Group, "helm.")
}

// IsProviderConfig says whether a kind is a ProviderConfig of either scope.
func IsProviderConfig(gk object.GroupKind) bool {
	return gk.Kind == ProviderConfig || gk.Kind == ClusterProviderConfig
}

// IsCRD says whether a kind is CustomResourceDefinition.
func IsCRD(gk object.GroupKind) bool {
	return gk == object.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
}

// IsData says whether a kind is Secret or ConfigMap.
func IsData(gk object.GroupKind) bool {
	return gk.Group == "" && (gk.Kind == Secret || gk.Kind == ConfigMap)
}

// IsBuiltIn says whether Kubernetes itself serves a group.
func IsBuiltIn(group string) bool {
	name, ok := strings.CutSuffix(group, ".k8s.io")
	return !strings.Contains(group, ".") || ok && slices.Contains([]string{
		"admissionregistration", "apiextensions", "apiregistration", "certificates", "coordination", "discovery", "events",
		"flowcontrol.apiserver", "networking", "node", "rbac.authorization", "resource", "scheduling", "storage",
	}, name)
}

// Family returns what the groups of one provider have in common: the group
// without its first label, unless what is left is shared by many providers.
func Family(group string) string {
	// Grafana's observe-only kinds belong with its namespaced ones.
	if strings.HasSuffix(group, ".grafana.o.crossplane.io") {
		return "grafana.m.crossplane.io"
	}
	first, parent, _ := strings.Cut(group, ".")
	switch parent {
	case "upbound.io", "m.upbound.io":
		// provider-upbound alone keeps its ProviderConfigs there.
		if first == "iam" || first == "repository" {
			return parent
		}
		return group
	case "crossplane.io", "m.crossplane.io", "k8s.io", "x-k8s.io":
		return group
	}
	if !strings.Contains(parent, ".") {
		return group
	}
	return parent
}

// IsNamespacedGroup says whether a group has Crossplane v2's namespaced managed resources.
func IsNamespacedGroup(group string) bool {
	return strings.Contains(group, ".m.") || strings.Contains(group, ".o.")
}

// IgnoresConfigKind says whether a provider finds its ProviderConfig by name alone.
func IgnoresConfigKind(group string) bool {
	return strings.HasSuffix(group, ".m.argocd.crossplane.io")
}

// HasCloudSecretKeyRefs says whether a group's secretKeyRef fields name the cloud's secrets, not Kubernetes'.
func HasCloudSecretKeyRefs(group string) bool { return strings.HasPrefix(group, "cloudrun.gcp.") }

// HasSecretPlaceholders says whether a group's strings may hold {{name:namespace:key}}.
func HasSecretPlaceholders(group string) bool {
	return group == "http.crossplane.io" || group == "http.m.crossplane.io"
}

// IsTerraform says whether a kind is tofu-controller's Terraform.
func IsTerraform(gk object.GroupKind) bool {
	return gk == object.GroupKind{Group: "infra.contrib.fluxcd.io", Kind: "Terraform"}
}

func hasSuffix(s string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(s, suffix) })
}

func containsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}
