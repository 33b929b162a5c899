//go:build e2e

package standin

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// An action is one thing that a stand-in does. It is repeated until it succeeds.
type action func(context.Context, *unstructured.Unstructured) error

// A kind says how one stand-in behaves.
type kind struct {
	gvk        schema.GroupVersionKind
	namespaced bool
	// inert kinds have no controller and no finalizer.
	inert bool

	create action
	// destroy runs from the moment that deletion starts.
	destroy action
}

func beta(group, kind string) schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: group, Version: "v1beta1", Kind: kind}
}

func alpha(group, kind string) schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: group, Version: "v1alpha1", Kind: kind}
}

func eks(kind string) schema.GroupVersionKind { return beta("eks.aws.upbound.io", kind) }
func rds(kind string) schema.GroupVersionKind { return beta("rds.aws.upbound.io", kind) }
func sql(kind string) schema.GroupVersionKind { return alpha("postgresql.sql.crossplane.io", kind) }

func kubernetes(kind string) schema.GroupVersionKind {
	return alpha("kubernetes.m.crossplane.io", kind)
}

func machineDeployment() schema.GroupVersionKind {
	return beta("cluster.x-k8s.io", "MachineDeployment")
}

func helmRelease() schema.GroupVersionKind { return beta("helm.crossplane.io", "Release") }

func (c *Cloud) kinds() []kind {
	return []kind{
		{gvk: beta("container.gcp.upbound.io", "Cluster"), create: c.publishKubeconfig, destroy: c.revokeAccess},
		{gvk: beta("container.gcp.m.upbound.io", "Cluster"), namespaced: true, create: c.publishKubeconfig, destroy: c.revokeAccess},

		{gvk: beta("ec2.aws.upbound.io", "VPC")},
		{gvk: beta("ec2.aws.upbound.io", "Subnet")},
		{gvk: eks("Cluster"), destroy: c.revokeAccess},
		{gvk: eks("ClusterAuth"), create: c.authenticate},
		{gvk: eks("NodeGroup"), create: c.addNodeGroup},

		{gvk: kubernetes("ProviderConfig"), namespaced: true, inert: true},
		{gvk: kubernetes("ClusterProviderConfig"), inert: true},
		{gvk: kubernetes("Object"), namespaced: true, create: c.createManifest, destroy: c.deleteManifest},

		{gvk: rds("Cluster"), create: c.publishEndpoint},
		{gvk: rds("ClusterInstance"), create: c.resolve("clusterIdentifier", rds("Cluster"))},
		{gvk: beta("rds.aws.m.upbound.io", "Instance"), namespaced: true, create: c.publishEndpoint},
		{gvk: sql("ProviderConfig"), inert: true},
		{gvk: sql("Role"), create: c.observeRole, destroy: c.observeRole},
		{gvk: sql("Grant"), create: c.connectToDatabase, destroy: c.connectToDatabase},

		{gvk: helmRelease(), create: c.install, destroy: c.uninstall},
		{gvk: beta(externalSecretsGroup, "ExternalSecret"), namespaced: true, create: c.fetchKubeconfig},
		{gvk: beta(BrokerGroup, "Queue"), namespaced: true, create: c.operate, destroy: c.operate},
		{gvk: beta(BrokerGroup, "Topic"), namespaced: true},

		{gvk: beta("cluster.x-k8s.io", "Cluster"), namespaced: true, create: c.publishClusterAPIKubeconfig, destroy: c.deleteParts},
		{gvk: machineDeployment(), namespaced: true, create: c.addNodes},
		{gvk: beta("controlplane.cluster.x-k8s.io", "KubeadmControlPlane"), namespaced: true},
		{gvk: beta("infrastructure.cluster.x-k8s.io", "AWSCluster"), namespaced: true},
	}
}
