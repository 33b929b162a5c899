package kinds

import (
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

const clusterAPIGroup = "cluster.x-k8s.io"

func clusterAPI(kind string) object.GroupKind {
	return object.GroupKind{Group: clusterAPIGroup, Kind: kind}
}

// InClusterAPI says whether a group is Cluster API's, or one of its providers'.
func InClusterAPI(group string) bool { return strings.HasSuffix(group, clusterAPIGroup) }

// IsClusterAPICluster says whether a kind is Cluster API's Cluster.
func IsClusterAPICluster(gk object.GroupKind) bool { return gk == clusterAPI("Cluster") }

// IsClusterAPIWorkers says whether a kind runs the nodes of the Cluster in its spec.clusterName.
func IsClusterAPIWorkers(gk object.GroupKind) bool {
	return gk.Group == clusterAPIGroup && (gk.Kind == "MachineDeployment" || gk.Kind == "MachinePool" || gk.Kind == "MachineSet" || gk.Kind == "Machine")
}

// PartFields returns the reference fields whose targets a kind's controller
// deletes itself, and waits for, in the order in which it deletes them.
func PartFields(gk object.GroupKind) []string {
	switch gk {
	case clusterAPI("Cluster"):
		return []string{"controlPlaneRef", "infrastructureRef"}
	case clusterAPI("MachinePool"), clusterAPI("Machine"):
		return []string{"infrastructureRef", "configRef"}
	}
	return nil
}
