package catalog

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// Kinds that the general rules are written around.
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

// IsData says whether a kind is Secret or ConfigMap.
func IsData(gk object.GroupKind) bool {
	return gk.Group == "" && (gk.Kind == Secret || gk.Kind == ConfigMap)
}

// IsManaged says whether an object is a managed resource. An XR may have a
// providerConfigRef of its own, but Crossplane also gives it a Composition.
func IsManaged(body object.Object) bool {
	spec := body.Object("spec")
	isXR := spec["crossplane"] != nil || spec["compositionRef"] != nil || spec["resourceRefs"] != nil || spec["resourceRef"] != nil
	return spec["forProvider"] != nil || (spec["providerConfigRef"] != nil && !isXR)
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
