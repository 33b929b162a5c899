---
apiVersion: example.org/v1
kind: XGKECluster
metadata:
  name: prod-x7k2p
spec:
  resourceRefs:
  - apiVersion: compute.gcp.upbound.io/v1beta1
    kind: Network
    name: prod-x7k2p-92425f3ea6de
  - apiVersion: compute.gcp.upbound.io/v1beta2
    kind: Subnetwork
    name: prod-x7k2p-46585b82d353
  - apiVersion: container.gcp.upbound.io/v1beta2
    kind: Cluster
    name: prod-x7k2p-d161c83899a8
  - apiVersion: container.gcp.upbound.io/v1beta2
    kind: NodePool
    name: prod-x7k2p-2ca6a91ee72b
  - apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    name: prod-x7k2p
  - apiVersion: helm.crossplane.io/v1beta1
    kind: Release
    name: prod-x7k2p-93658017c5ab
  - apiVersion: protection.crossplane.io/v1beta1
    kind: ClusterUsage
    name: prod-x7k2p-cluster-uses-subnetwork-a07ca54f6519
  - apiVersion: protection.crossplane.io/v1beta1
    kind: ClusterUsage
    name: prod-x7k2p-nodepool-uses-cluster-18fc228b618d
  - apiVersion: protection.crossplane.io/v1beta1
    kind: ClusterUsage
    name: prod-x7k2p-providerconfig-uses-nodepool-d9a49b5661dd
  - apiVersion: protection.crossplane.io/v1beta1
    kind: ClusterUsage
    name: prod-x7k2p-release-uses-providerconfig-86e3874a733f
  - apiVersion: protection.crossplane.io/v1beta1
    kind: ClusterUsage
    name: prod-x7k2p-subnetwork-uses-network-e550ef021622
status:
  claimConditionTypes:
  - DeletionOrdered
  conditions:
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'The order takes 5 Usages for 6 resources. Waiting for Usages to be ready:
      cluster -> subnetwork, node-pool -> cluster, provider-config -> node-pool, release
      -> provider-config, subnetwork -> network'
    reason: Pending
    status: "False"
    type: DeletionOrdered
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'Unready resources: cluster, network, node-pool, and 3 more'
    reason: Creating
    status: "False"
    type: Ready
---
apiVersion: container.gcp.upbound.io/v1beta2
kind: Cluster
metadata:
  annotations:
    crossplane.io/composition-resource-name: cluster
  generateName: prod-x7k2p-
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
  name: prod-x7k2p-d161c83899a8
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  forProvider:
    deletionProtection: false
    initialNodeCount: 1
    location: europe-west1
    networkSelector:
      matchControllerRef: true
    removeDefaultNodePool: true
    subnetworkSelector:
      matchControllerRef: true
  writeConnectionSecretToRef:
    name: prod-x7k2p-kubeconfig
    namespace: crossplane-system
---
apiVersion: compute.gcp.upbound.io/v1beta1
kind: Network
metadata:
  annotations:
    crossplane.io/composition-resource-name: network
  generateName: prod-x7k2p-
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
  name: prod-x7k2p-92425f3ea6de
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  forProvider:
    autoCreateSubnetworks: false
---
apiVersion: container.gcp.upbound.io/v1beta2
kind: NodePool
metadata:
  annotations:
    crossplane.io/composition-resource-name: node-pool
  generateName: prod-x7k2p-
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
  name: prod-x7k2p-2ca6a91ee72b
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  forProvider:
    clusterSelector:
      matchControllerRef: true
    nodeConfig:
      machineType: e2-standard-4
    nodeCount: 3
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-x7k2p-cluster-uses-subnetwork-a07ca54f6519
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
    deletionorder.fn.crossplane.io/by: f826b915e041
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: a8525646b192
  name: prod-x7k2p-cluster-uses-subnetwork-a07ca54f6519
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  by:
    apiVersion: container.gcp.upbound.io/v1beta2
    kind: Cluster
    resourceRef:
      name: prod-x7k2p-d161c83899a8
  of:
    apiVersion: compute.gcp.upbound.io/v1beta2
    kind: Subnetwork
    resourceRef:
      name: prod-x7k2p-46585b82d353
  reason: 'cluster (Cluster prod-x7k2p-d161c83899a8) uses subnetwork (Subnetwork prod-x7k2p-46585b82d353):
    the Cluster refers to the Subnetwork (References, spec.forProvider.subnetworkSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-x7k2p-nodepool-uses-cluster-18fc228b618d
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
    deletionorder.fn.crossplane.io/by: 2a85e5552725
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: f826b915e041
  name: prod-x7k2p-nodepool-uses-cluster-18fc228b618d
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  by:
    apiVersion: container.gcp.upbound.io/v1beta2
    kind: NodePool
    resourceRef:
      name: prod-x7k2p-2ca6a91ee72b
  of:
    apiVersion: container.gcp.upbound.io/v1beta2
    kind: Cluster
    resourceRef:
      name: prod-x7k2p-d161c83899a8
  reason: 'node-pool (NodePool prod-x7k2p-2ca6a91ee72b) uses cluster (Cluster prod-x7k2p-d161c83899a8):
    the NodePool refers to the Cluster (References, spec.forProvider.clusterSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-x7k2p-providerconfig-uses-nodepool-d9a49b5661dd
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
    deletionorder.fn.crossplane.io/by: 69eab19a724b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 2a85e5552725
  name: prod-x7k2p-providerconfig-uses-nodepool-d9a49b5661dd
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  by:
    apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    resourceRef:
      name: prod-x7k2p
  of:
    apiVersion: container.gcp.upbound.io/v1beta2
    kind: NodePool
    resourceRef:
      name: prod-x7k2p-2ca6a91ee72b
  reason: 'provider-config (ProviderConfig prod-x7k2p) uses node-pool (NodePool prod-x7k2p-2ca6a91ee72b):
    the ProviderConfig''s server stops answering without the NodePool (Endpoints,
    keeps cluster answering)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-x7k2p-release-uses-providerconfig-86e3874a733f
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
    deletionorder.fn.crossplane.io/by: ae340fe8704a
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 69eab19a724b
  name: prod-x7k2p-release-uses-providerconfig-86e3874a733f
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  by:
    apiVersion: helm.crossplane.io/v1beta1
    kind: Release
    resourceRef:
      name: prod-x7k2p-93658017c5ab
  of:
    apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    resourceRef:
      name: prod-x7k2p
  reason: 'release (Release prod-x7k2p-93658017c5ab) uses provider-config (ProviderConfig
    prod-x7k2p): the provider needs the ProviderConfig to delete the Release (ProviderConfigs,
    spec.providerConfigRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-x7k2p-subnetwork-uses-network-e550ef021622
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
    deletionorder.fn.crossplane.io/by: a8525646b192
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: cc8481fa02c9
  name: prod-x7k2p-subnetwork-uses-network-e550ef021622
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  by:
    apiVersion: compute.gcp.upbound.io/v1beta2
    kind: Subnetwork
    resourceRef:
      name: prod-x7k2p-46585b82d353
  of:
    apiVersion: compute.gcp.upbound.io/v1beta1
    kind: Network
    resourceRef:
      name: prod-x7k2p-92425f3ea6de
  reason: 'subnetwork (Subnetwork prod-x7k2p-46585b82d353) uses network (Network prod-x7k2p-92425f3ea6de):
    the Subnetwork refers to the Network (References, spec.forProvider.networkSelector)'
  replayDeletion: false
---
apiVersion: helm.crossplane.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
  name: prod-x7k2p
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: prod-x7k2p-kubeconfig
      namespace: crossplane-system
    source: Secret
  identity:
    source: InjectedIdentity
    type: GoogleApplicationCredentials
---
apiVersion: helm.crossplane.io/v1beta1
kind: Release
metadata:
  annotations:
    crossplane.io/composition-resource-name: release
  generateName: prod-x7k2p-
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
  name: prod-x7k2p-93658017c5ab
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  forProvider:
    chart:
      name: cert-manager
      repository: https://charts.jetstack.io
      version: v1.18.2
    namespace: cert-manager
  providerConfigRef:
    name: prod-x7k2p
---
apiVersion: compute.gcp.upbound.io/v1beta2
kind: Subnetwork
metadata:
  annotations:
    crossplane.io/composition-resource-name: subnetwork
  generateName: prod-x7k2p-
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
    crossplane.io/composite: prod-x7k2p
  name: prod-x7k2p-46585b82d353
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: XGKECluster
    name: prod-x7k2p
    uid: cde48590-6531-50dc-8776-5d965c184c40
spec:
  forProvider:
    ipCidrRange: 10.0.0.0/20
    networkSelector:
      matchControllerRef: true
    region: europe-west1
