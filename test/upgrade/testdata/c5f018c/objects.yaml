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
demo-object-uses-object-00c19b9a95b8:
  apiVersion: protection.crossplane.io/v1beta1
  kind: ClusterUsage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: 9db3f3a0a1ba
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 8a96b8b16c29
    name: demo-object-uses-object-00c19b9a95b8
  spec:
    by:
      apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      resourceRef:
        name: demo-settings
    of:
      apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      resourceRef:
        name: demo-namespace
    reason: 'settings (Object demo-settings) uses namespace (Object demo-namespace):
      Manifests, spec.forProvider.manifest.metadata.namespace'
    replayDeletion: false
demo-object-uses-object-0c1e747becb4:
  apiVersion: protection.crossplane.io/v1beta1
  kind: ClusterUsage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: 25768bda0691
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 9db3f3a0a1ba
    name: demo-object-uses-object-0c1e747becb4
  spec:
    by:
      apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      resourceRef:
        name: demo-web
    of:
      apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      resourceRef:
        name: demo-settings
    reason: 'web (Object demo-web) uses settings (Object demo-settings): Secrets,
      spec.forProvider.manifest.spec.template.spec.containers.envFrom.configMapRef'
    replayDeletion: false
demo-object-uses-object-21adca71648f:
  apiVersion: protection.crossplane.io/v1beta1
  kind: ClusterUsage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: 3ab13e646b71
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 8a96b8b16c29
    name: demo-object-uses-object-21adca71648f
  spec:
    by:
      apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      resourceRef:
        name: demo-account
    of:
      apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      resourceRef:
        name: demo-namespace
    reason: 'account (Object demo-account) uses namespace (Object demo-namespace):
      Manifests, spec.forProvider.manifest.metadata.namespace'
    replayDeletion: false
demo-object-uses-object-815a6018bbfb:
  apiVersion: protection.crossplane.io/v1beta1
  kind: ClusterUsage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: 25768bda0691
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 3ab13e646b71
    name: demo-object-uses-object-815a6018bbfb
  spec:
    by:
      apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      resourceRef:
        name: demo-web
    of:
      apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      resourceRef:
        name: demo-account
    reason: 'web (Object demo-web) uses account (Object demo-account): Manifests,
      spec.forProvider.manifest.spec.template.spec.serviceAccountName'
    replayDeletion: false
demo-object-uses-providerconfig-775498fba3b2:
  apiVersion: protection.crossplane.io/v1beta1
  kind: ClusterUsage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: 8a96b8b16c29
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 7bfa44e617b3
    name: demo-object-uses-providerconfig-775498fba3b2
  spec:
    by:
      apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      resourceRef:
        name: demo-namespace
    of:
      apiVersion: kubernetes.crossplane.io/v1alpha1
      kind: ProviderConfig
      resourceRef:
        name: demo-config
    reason: 'namespace (Object demo-namespace) uses config (ProviderConfig demo-config):
      ProviderConfigs, spec.providerConfigRef'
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
