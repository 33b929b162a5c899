source: aws/karpenter-provider-aws 9185
story: A node class keeps its finalizer when Karpenter's role may no longer list instance profiles.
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
  role:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: Role
    metadata: {name: role}
    spec: {forProvider: {}}
  policy:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: Policy
    metadata: {name: policy}
    spec: {forProvider: {}}
  attachment:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: RolePolicyAttachment
    metadata: {name: attachment}
    spec: {forProvider: {roleRef: {name: role}, policyArnRef: {name: policy}}}
releases:
  karpenter:
    chart: {name: karpenter, repository: 'oci://public.ecr.aws/karpenter'}
    namespace: kube-system
    values: {serviceAccount: {annotations: {eks.amazonaws.com/role-arn: 'arn:aws:iam::111122223333:role/autoscaler'}}}
manifests:
  class:
    apiVersion: karpenter.k8s.aws/v1
    kind: EC2NodeClass
    metadata: {name: default}
  pool:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata: {name: general}
    spec: {template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}}
status:
  cluster:
    atProvider: {id: cluster}
  role:
    atProvider: {arn: 'arn:aws:iam::111122223333:role/autoscaler'}
resolved:
  cluster:
    metadata: {annotations: {crossplane.io/external-name: cluster}}
order:
- [pool, class]
- [class, karpenter]
- [class, attachment]
- [class, policy]
- [class, nodes]
