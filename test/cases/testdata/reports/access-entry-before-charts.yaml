source: terraform-aws-modules/terraform-aws-eks 2923
story: The access entry of the provider's own role goes first, and its charts can no longer be uninstalled.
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
  entry:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: AccessEntry
    metadata: {name: entry}
    spec: {forProvider: {clusterNameRef: {name: cluster}, principalArn: 'arn:aws:iam::111122223333:role/crossplane'}}
  rights:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: AccessPolicyAssociation
    metadata: {name: rights}
    spec: {forProvider: {clusterNameRef: {name: cluster}, principalArn: 'arn:aws:iam::111122223333:role/crossplane'}}
releases:
  app:
    chart: {name: storefront}
    namespace: shop
status:
  cluster:
    atProvider: {id: cluster}
resolved:
  cluster:
    metadata: {annotations: {crossplane.io/external-name: cluster}}
order:
- [app, entry]
- [app, rights]
- [rights, entry]
