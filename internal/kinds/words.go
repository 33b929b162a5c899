package kinds

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// StandsFor says whether a field's stem stands for a kind without naming it. Both are in lower case.
func StandsFor(stem, kind string) bool {
	switch stem {
	case "allocation":
		return kind == "eip"
	case "owner", "memberof":
		return kind == "role"
	case "parent":
		return kind == "gateway"
	case "backend":
		return kind == "service" || kind == "mount"
	case "principal":
		return kind == "accessentry"
	case "vnet":
		return kind == "virtualnetwork"
	}
	return false
}

// BorrowedName returns the name of a resource that goes by the name of what it is for.
func BorrowedName(kind string, body object.Object) string {
	if kind == "AccessEntry" {
		return body.String("spec", "forProvider", "principalArn")
	}
	return ""
}

// IsWellKnownNoun says whether a field that ends in this word surely refers to a kind that does too.
func IsWellKnownNoun(word string) bool {
	return slices.Contains([]string{
		"account", "bucket", "client", "cluster", "database", "gateway", "group", "instance", "key", "network", "policy",
		"project", "realm", "role", "secret", "server", "subnet", "subnetwork", "table", "topic", "user", "vpc", "zone",
	}, word)
}

// SelectsMany says whether a selector with a singular name fills a list, as AWS's do for subnets and security groups.
func SelectsMany(group, kind, key string, nested bool) bool {
	if !strings.Contains(group, "aws.") {
		return false
	}
	switch key {
	case "subnetIdSelector":
		return strings.HasPrefix(group, "eks.") || hasSuffix(kind, "SubnetGroup", "VPCEndpoint", "VPCAttachment", "NetworkACL") || (nested && kind == "Function")
	case "securityGroupIdSelector", "vpcSecurityGroupIdSelector":
		return !hasSuffix(kind, "Rule", "Attachment", "Association")
	}
	return false
}

// IsGenericChartWord says whether a word in a group or a chart's name says nothing of whose it is.
func IsGenericChartWord(word string) bool {
	return len(word) < 3 || slices.Contains([]string{
		"api", "apps", "aws", "azure", "gcp", "google", "crossplane", "upbound", "platform", "example", "contrib",
		"chart", "charts", "com", "config", "controller", "default", "dev", "ghcr", "github", "helm", "http", "https", "install",
		"kube", "kubernetes", "net", "networking", "oci", "operator", "org", "release", "stack", "system", "toolkit",
	}, word)
}

// ChartWordOf returns the word in a chart's name that a word in a group or a class stands for.
func ChartWordOf(word string) string {
	switch word {
	case "coreos":
		return "prometheus"
	case "cnpg":
		return "cloudnative"
	case "alb", "elbv":
		return "balancer"
	case "bitnami":
		return "sealed"
	}
	return word
}

// IsSharedNamespace says whether charts in a namespace have nothing to do with each other.
func IsSharedNamespace(namespace string) bool {
	return namespace == "" || namespace == "default" || namespace == "kube-system"
}

// ChartOfCRDs says whether a chart holds only CRDs, and which chart they are for.
func ChartOfCRDs(chart string) (string, bool) {
	base := strings.Replace(strings.Replace(chart, "-crds", "", 1), "-crd", "", 1)
	// Istio calls its own "base".
	return base, base != chart || chart == "base"
}

// ChartInstalledBy returns the chart that a Flux HelmRelease or an Argo CD Application installs on its own cluster.
func ChartInstalledBy(gk object.GroupKind, body object.Object) string {
	switch gk {
	case object.GroupKind{Group: "helm.toolkit.fluxcd.io", Kind: "HelmRelease"}:
		if spec := body.Object("spec"); spec["kubeConfig"] == nil {
			return cmp.Or(spec.String("chart", "spec", "chart"), spec.String("chartRef", "name"))
		}
	case object.GroupKind{Group: "argoproj.io", Kind: "Application"}:
		return body.String("spec", "source", "chart")
	}
	return ""
}
