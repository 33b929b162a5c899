story: The add-on has a role of its own, with a policy.
desired:
  cluster:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {}}
  role:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: Role
    metadata: {name: role}
    spec: {forProvider: {}}
  policy:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: RolePolicyAttachment
    metadata: {name: policy}
    spec: {forProvider: {roleRef: {name: role}}}
  cni:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Addon
    metadata: {name: cni}
    spec: {forProvider: {addonName: vpc-cni, clusterNameRef: {name: cluster}, serviceAccountRoleArnRef: {name: role}}}
  nodes:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: NodeGroup
    metadata: {name: nodes}
    spec: {forProvider: {clusterNameRef: {name: cluster}}}
order:
- [nodes, cni]
- [nodes, role]
- [nodes, policy]
---
story: Karpenter's nodes need the add-on too.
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
  cni:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Addon
    metadata: {name: cni}
    spec: {forProvider: {addonName: vpc-cni, clusterNameRef: {name: cluster}}}
releases:
  karpenter:
    chart: {name: karpenter}
    namespace: kube-system
manifests:
  pool:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata: {name: general}
status:
  cluster:
    atProvider: {id: cluster}
resolved:
  cluster:
    metadata: {annotations: {crossplane.io/external-name: cluster}}
order:
- [pool, cni]
- [pool, karpenter]
- [karpenter, nodes]
- [nodes, cni]
---
story: The network is a chart. It needs the nodes to be uninstalled, and outlasts the other charts.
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
  cilium:
    chart: {name: cilium}
    namespace: kube-system
  operator:
    chart: {name: strimzi-kafka-operator}
    namespace: streams
manifests:
  topic:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaTopic
    metadata: {name: payments, namespace: streams}
status:
  cluster:
    atProvider: {id: cluster}
resolved:
  cluster:
    metadata: {annotations: {crossplane.io/external-name: cluster}}
order:
- [topic, cilium]
- [operator, cilium]
- [cilium, cluster]
