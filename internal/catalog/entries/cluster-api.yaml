title: Cluster API
source:
- https://github.com/kubernetes-sigs/cluster-api/tree/ae7ff047db/core/reconcilers
- https://github.com/kubernetes-sigs/cluster-api/blob/ae7ff047db/util/secret/consts.go
- https://github.com/kubernetes-sigs/cluster-api-operator/tree/46918b6571
- https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/2cf09d7854/pkg/cloud/services/eks/config.go
- https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/69ec3a40a8/controllers/azuremanagedcontrolplane_reconciler.go
apis: [cluster.x-k8s.io, '*.cluster.x-k8s.io']
charts: [cluster-api-operator]
images: [cluster-api-controller]
installedBy: ['operator.cluster.x-k8s.io/*Provider']
kinds:
- match: [cluster.x-k8s.io/Cluster]
  cleansUp: machines and infrastructure
  writes:
  - {name: '{metadata.name}-kubeconfig'}
  - {name: '{metadata.name}-user-kubeconfig'}
  - {name: '{metadata.name}-kubeconfig-user'}
  - {name: '{metadata.name}-ca'}
  - {name: '{metadata.name}-etcd'}
  - {name: '{metadata.name}-sa'}
  - {name: '{metadata.name}-proxy'}
  - {name: '{metadata.name}-apiserver-etcd-client'}
  refers:
  - {field: spec.controlPlaneRef, to: ['*.*'], waits: SelfAndDeletes}
  - {field: spec.infrastructureRef, to: ['*.*'], waits: SelfAndDeletes}
- match: [cluster.x-k8s.io/MachinePool]
  refers:
  - {field: spec.template.spec.infrastructureRef, to: ['*.*'], waits: SelfAndDeletes}
  - {field: spec.template.spec.bootstrap.configRef, to: ['*.*'], waits: SelfAndDeletes}
- match: [cluster.x-k8s.io/Machine]
  refers:
  - {field: spec.infrastructureRef, to: ['*.*'], waits: SelfAndDeletes}
  - {field: spec.bootstrap.configRef, to: ['*.*'], waits: SelfAndDeletes}
- match: [cluster.x-k8s.io/MachineDeployment, cluster.x-k8s.io/MachinePool, cluster.x-k8s.io/MachineSet, cluster.x-k8s.io/Machine]
  refers:
  - {field: spec.clusterName, to: [cluster.x-k8s.io/Cluster], waits: TargetAndDeletes}
- match: [cluster.x-k8s.io, '*.cluster.x-k8s.io']
  notReferences: [spec.clusterName, spec.template.spec.clusterName]
deletion:
  outcomes:
  - {match: [cluster.x-k8s.io/Cluster, cluster.x-k8s.io/Machine, cluster.x-k8s.io/MachineDeployment, cluster.x-k8s.io/MachinePool, cluster.x-k8s.io/MachineSet], then: Destroyed}
  protections:
  - {match: [cluster.x-k8s.io/Cluster], field: spec.paused, is: [true], lift: false}
---
story: Cluster API deletes workers, then the control plane, then the infrastructure. A Usage by the Cluster would stop it.
manifests:
  cluster:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: east, namespace: fleet}
    spec:
      controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: east}
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: east}
  plane: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, metadata: {name: east, namespace: fleet}}
  infrastructure: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, metadata: {name: east, namespace: fleet}}
  workers: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: east, namespace: fleet}, spec: {clusterName: east}}
order:
- [workers, plane]
- [plane, infrastructure]
never:
- [cluster, plane]
- [cluster, infrastructure]
