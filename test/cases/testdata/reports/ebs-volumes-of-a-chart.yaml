source: aws-solutions-library-samples/global-capacity-orchestrator-on-aws 268
story: The monitoring chart's volumes are left behind when the CSI driver goes before its claims.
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
    kind: RolePolicyAttachment
    metadata: {name: policy}
    spec: {forProvider: {roleRef: {name: role}}}
  identity:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: PodIdentityAssociation
    metadata: {name: identity}
    spec:
      forProvider:
        clusterNameRef: {name: cluster}
        namespace: kube-system
        serviceAccount: ebs-csi-controller-sa
        roleArnRef: {name: role}
  agent:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Addon
    metadata: {name: agent}
    spec: {forProvider: {addonName: eks-pod-identity-agent, clusterNameRef: {name: cluster}}}
  driver:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Addon
    metadata: {name: driver}
    spec: {forProvider: {addonName: aws-ebs-csi-driver, clusterNameRef: {name: cluster}}}
releases:
  monitoring:
    chart: {name: kube-prometheus-stack}
    namespace: monitoring
    values: {prometheus: {prometheusSpec: {storageSpec: {volumeClaimTemplate: {spec: {storageClassName: metrics}}}}}}
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: metrics}
    provisioner: ebs.csi.aws.com
status:
  cluster:
    atProvider: {id: cluster}
resolved:
  cluster:
    metadata: {annotations: {crossplane.io/external-name: cluster}}
order:
- [monitoring, driver]
- [monitoring, identity]
- [monitoring, policy]
- [monitoring, agent]
- [monitoring, nodes]
