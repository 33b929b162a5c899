package kinds

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// IsServer says whether a kind is a cluster or a database server, or an instance of one.
func IsServer(kind string) bool {
	return hasSuffix(kind, "Cluster", "Instance", "Server", "ReplicationGroup")
}

// IsHub says whether a kind holds unrelated things, so that being attached to it means little.
func IsHub(kind string) bool {
	return hasSuffix(kind, "ResourceGroup", "Project", "VPC", "Network", "Subnet", "Subnetwork", "Key", "KeyRing", "Vault", "Policy", "Zone", "Bucket")
}

// IsConnective says whether a kind opens a path or grants a right.
func IsConnective(kind string) bool {
	return hasSuffix(kind, "Rule", "Route", "Router", "NAT", "Gateway", "Firewall", "Association", "Attachment", "Assignment",
		"Link", "Connection", "Peering", "Endpoint", "Policy", "Member", "Binding", "Grant", "ACL", "Record", "RecordSet")
}

// IsRole says whether a kind is a cloud identity that is given its rights by other resources.
func IsRole(gk object.GroupKind) bool {
	return gk.Group != "" && hasSuffix(gk.Kind, "Role", "ServiceAccount", "UserAssignedIdentity")
}

// GrantsRights says whether a kind gives rights to the role that it names.
func GrantsRights(kind string) bool {
	return hasSuffix(kind, "PolicyAttachment", "RolePolicy", "IAMMember", "IAMBinding", "RoleAssignment", "FederatedIdentityCredential")
}

// ActsAsRole says whether a kind that names a role may need that role's rights.
func ActsAsRole(kind string) bool {
	return !GrantsRights(kind) && !hasSuffix(kind, "AccessEntry", "AccessPolicyAssociation", "Policy", "Role")
}

// ServiceAccountGranted returns the Kubernetes service account to which a resource gives a cloud role.
func ServiceAccountGranted(kind string, body object.Object) (namespace, name string) {
	if kind != "PodIdentityAssociation" {
		return "", ""
	}
	return body.String("spec", "forProvider", "namespace"), body.String("spec", "forProvider", "serviceAccount")
}

// IsNodes says whether a kind gives a cluster its nodes.
func IsNodes(kind string) bool { return hasSuffix(kind, "NodeGroup", "NodePool", "FargateProfile") }

// RunsOnNodes says whether a resource is an add-on that needs its cluster's
// nodes. The nodes themselves need the networking add-ons.
func RunsOnNodes(kind string, body object.Object) bool {
	return hasSuffix(kind, "Addon", "ClusterExtension") &&
		!slices.Contains([]string{"vpc-cni", "kube-proxy"}, body.String("spec", "forProvider", "addonName"))
}

// IdentifiesInStatus says whether a status field, by its lower-case name, holds
// a value by which others may refer to the resource.
func IdentifiesInStatus(key string) bool {
	return hasSuffix(key, "endpoint", "address", "fqdn", "issuer", "hostname", "dnsname", "domainname", "url", "uri",
		"email", "principalid", "objectid", "clientid", "connectionname", "selflink", "publicip")
}

// IsFreeText says whether the values under a key describe a resource and refer to nothing.
func IsFreeText(key string) bool {
	return containsAny(strings.ToLower(key), "tags", "labels", "description", "displayname", "comment")
}
