source: tigera/operator 2031
story: The operator goes before its Installation, which keeps its finalizer.
desired:
  cluster:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {}}
  auth:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: ClusterAuth
    metadata: {name: auth}
    spec: {forProvider: {clusterNameRef: {name: cluster}}, writeConnectionSecretToRef: {name: kubeconfig, namespace: ops}}
  nodes:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: NodeGroup
    metadata: {name: nodes}
    spec: {forProvider: {clusterNameRef: {name: cluster}}}
  helm-config:
    apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  kube-config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
releases:
  operator:
    chart: {name: tigera-operator}
    namespace: tigera-operator
    values: {installation: {enabled: false}}
manifests:
  installation:
    apiVersion: operator.tigera.io/v1
    kind: Installation
    metadata: {name: default}
    spec: {kubernetesProvider: EKS}
status:
  cluster:
    atProvider: {id: cluster}
resolved:
  cluster:
    metadata: {annotations: {crossplane.io/external-name: cluster}}
order:
- [installation, operator]
