demo-cluster-uses-network-379f8c8b8fa0:
  apiVersion: protection.crossplane.io/v1beta1
  kind: ClusterUsage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: 3b8eae7a8b3f
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 8e684f934de7
    name: demo-cluster-uses-network-379f8c8b8fa0
  spec:
    by:
      apiVersion: container.gcp.upbound.io/v1beta1
      kind: Cluster
      resourceRef:
        name: demo-cluster
    of:
      apiVersion: compute.gcp.upbound.io/v1beta1
      kind: Network
      resourceRef:
        name: demo-network
    reason: 'cluster (Cluster demo-cluster) uses network (Network demo-network): References,
      spec.forProvider.networkRef'
    replayDeletion: false
demo-object-uses-providerconfig-6f07b6cbc1a8:
  apiVersion: protection.crossplane.io/v1beta1
  kind: ClusterUsage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: b3d573c4a223
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 7bfa44e617b3
    name: demo-object-uses-providerconfig-6f07b6cbc1a8
  spec:
    by:
      apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      resourceRef:
        name: demo-app
    of:
      apiVersion: kubernetes.crossplane.io/v1alpha1
      kind: ProviderConfig
      resourceRef:
        name: demo-config
    reason: 'app (Object demo-app) uses config (ProviderConfig demo-config): ProviderConfigs,
      spec.providerConfigRef'
    replayDeletion: false
demo-providerconfig-uses-cluster-2bdca2a81de2:
  apiVersion: protection.crossplane.io/v1beta1
  kind: ClusterUsage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: 7bfa44e617b3
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 3b8eae7a8b3f
    name: demo-providerconfig-uses-cluster-2bdca2a81de2
  spec:
    by:
      apiVersion: kubernetes.crossplane.io/v1alpha1
      kind: ProviderConfig
      resourceRef:
        name: demo-config
    of:
      apiVersion: container.gcp.upbound.io/v1beta1
      kind: Cluster
      resourceRef:
        name: demo-cluster
    reason: 'config (ProviderConfig demo-config) uses cluster (Cluster demo-cluster):
      Secrets, spec.credentials.secretRef'
    replayDeletion: false
