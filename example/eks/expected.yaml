---
apiVersion: example.org/v1
kind: KubernetesCluster
metadata:
  name: prod
  namespace: platform
spec:
  crossplane:
    resourceRefs:
    - apiVersion: eks.aws.m.upbound.io/v1beta1
      kind: ClusterAuth
      name: prod-f9b9e00535be
    - apiVersion: eks.aws.m.upbound.io/v1beta1
      kind: Cluster
      name: prod-c2e5f207b533
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: prod-671253c839cb
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: prod
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-clusterauth-uses-cluster-e93f9bde8e0b
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-object-uses-providerconfig-d9baf5eaf173
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-providerconfig-uses-clusterauth-f87d69b1ee69
status:
  conditions:
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'The order takes 3 Usages for 4 resources. Waiting for Usages to be ready:
      cluster-auth -> cluster, object -> provider-config, provider-config -> cluster-auth'
    reason: Pending
    status: "False"
    type: DeletionOrdered
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'Unready resources: cluster, cluster-auth, object, and 1 more'
    reason: Creating
    status: "False"
    type: Ready
---
apiVersion: eks.aws.m.upbound.io/v1beta1
kind: Cluster
metadata:
  annotations:
    crossplane.io/composition-resource-name: cluster
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-c2e5f207b533
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubernetesCluster
    name: prod
    uid: 8d1f6c63-ed34-56f3-afa0-3e42d8da7161
spec:
  forProvider:
    region: eu-west-1
    roleArn: arn:aws:iam::111122223333:role/eks-cluster
    vpcConfig:
      subnetIds:
      - subnet-0a1b2c3d
      - subnet-4e5f6a7b
---
apiVersion: eks.aws.m.upbound.io/v1beta1
kind: ClusterAuth
metadata:
  annotations:
    crossplane.io/composition-resource-name: cluster-auth
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-f9b9e00535be
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubernetesCluster
    name: prod
    uid: 8d1f6c63-ed34-56f3-afa0-3e42d8da7161
spec:
  forProvider:
    clusterNameSelector:
      matchControllerRef: true
    region: eu-west-1
  writeConnectionSecretToRef:
    name: prod-kubeconfig
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: object
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-671253c839cb
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubernetesCluster
    name: prod
    uid: 8d1f6c63-ed34-56f3-afa0-3e42d8da7161
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: apps
  providerConfigRef:
    kind: ProviderConfig
    name: prod
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-clusterauth-uses-cluster-e93f9bde8e0b
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 4f5358d842e3
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 4df23e4c8e7d
  name: prod-clusterauth-uses-cluster-e93f9bde8e0b
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubernetesCluster
    name: prod
    uid: 8d1f6c63-ed34-56f3-afa0-3e42d8da7161
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: ClusterAuth
    resourceRef:
      name: prod-f9b9e00535be
  of:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: Cluster
    resourceRef:
      name: prod-c2e5f207b533
  reason: 'cluster-auth (ClusterAuth prod-f9b9e00535be) uses cluster (Cluster prod-c2e5f207b533):
    the ClusterAuth refers to the Cluster (References, spec.forProvider.clusterNameSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-object-uses-providerconfig-d9baf5eaf173
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 639d1b6e6b2b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: be7c437c4157
  name: prod-object-uses-providerconfig-d9baf5eaf173
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubernetesCluster
    name: prod
    uid: 8d1f6c63-ed34-56f3-afa0-3e42d8da7161
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-671253c839cb
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: prod
  reason: 'object (Object prod-671253c839cb) uses provider-config (ProviderConfig
    prod): the provider needs the ProviderConfig to delete the Object (ProviderConfigs,
    spec.providerConfigRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-providerconfig-uses-clusterauth-f87d69b1ee69
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: be7c437c4157
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 4f5358d842e3
  name: prod-providerconfig-uses-clusterauth-f87d69b1ee69
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubernetesCluster
    name: prod
    uid: 8d1f6c63-ed34-56f3-afa0-3e42d8da7161
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: prod
  of:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: ClusterAuth
    resourceRef:
      name: prod-f9b9e00535be
  reason: 'provider-config (ProviderConfig prod) uses cluster-auth (ClusterAuth prod-f9b9e00535be):
    the ProviderConfig logs in with a Secret that the ClusterAuth provides (Secrets,
    spec.credentials.secretRef)'
  replayDeletion: false
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
  labels:
    crossplane.io/composite: prod
  name: prod
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubernetesCluster
    name: prod
    uid: 8d1f6c63-ed34-56f3-afa0-3e42d8da7161
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: prod-kubeconfig
      namespace: platform
    source: Secret
