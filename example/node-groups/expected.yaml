---
apiVersion: example.org/v1
kind: WorkloadCluster
metadata:
  name: prod
  namespace: platform
spec:
  crossplane:
    resourceRefs:
    - apiVersion: eks.aws.m.upbound.io/v1beta1
      kind: Addon
      name: prod-52082d4d65e1
    - apiVersion: eks.aws.m.upbound.io/v1beta1
      kind: ClusterAuth
      name: prod-8ac35fe74de7
    - apiVersion: eks.aws.m.upbound.io/v1beta1
      kind: Cluster
      name: prod-b601460ba266
    - apiVersion: eks.aws.m.upbound.io/v1beta1
      kind: NodeGroup
      name: prod-057b0266ee02
    - apiVersion: eks.aws.m.upbound.io/v1beta1
      kind: NodeGroup
      name: prod-ce5c49b6ed16
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: RolePolicyAttachment
      name: prod-0f59e724599f
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: RolePolicyAttachment
      name: prod-38a6d0fc56ca
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: RolePolicyAttachment
      name: prod-92e1ed7b6861
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: RolePolicyAttachment
      name: prod-9d65e40a80a0
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: Role
      name: prod-25cba84e3f09
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: Role
      name: prod-a8a8a47d859d
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: prod-5f34aa16da5d
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: prod-84788395c0d7
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: prod
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-addon-uses-nodegroup-a326a7fb62c4
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-addon-uses-nodegroup-bb4116d520f4
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-cluster-uses-rolepolicyatta-a6546a7f16ed
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-clusterauth-uses-cluster-7308d0e45b7b
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-nodegroup-uses-cluster-447afbf8152d
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-nodegroup-uses-cluster-4cfbcf2fd078
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-nodegroup-uses-rolepolicyatta-58cf6a546145
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-nodegroup-uses-rolepolicyatta-67cf0fe174b9
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-nodegroup-uses-rolepolicyatta-69f4d8b8f15c
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-nodegroup-uses-rolepolicyatta-7e130f8eaab8
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-nodegroup-uses-rolepolicyatta-8d35e84e8715
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-nodegroup-uses-rolepolicyatta-e9fa4a08a3df
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-object-uses-object-cc91fa2c9cff
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-object-uses-providerconfig-970b145a63b4
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-providerconfig-uses-addon-a122ee717c67
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-providerconfig-uses-clusterauth-2f5a9f6d60eb
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-rolepolicyatta-uses-role-677309b9c9b0
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-rolepolicyatta-uses-role-70f8b3b72ce3
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-rolepolicyatta-uses-role-87df5efe4f67
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-rolepolicyatta-uses-role-f85f4c2d373d
status:
  conditions:
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'The order takes 20 Usages for 14 resources. Waiting for Usages to be
      ready: cluster -> cluster-policy, cluster-auth -> cluster, cluster-policy ->
      cluster-role, coredns -> nodes-apps, coredns -> nodes-system and 15 more'
    reason: Pending
    status: "False"
    type: DeletionOrdered
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'Unready resources: cluster, cluster-auth, cluster-policy, and 11 more'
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
  name: prod-b601460ba266
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    region: eu-west-1
    roleArnSelector:
      matchControllerRef: true
      matchLabels:
        role: cluster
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
  name: prod-8ac35fe74de7
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    clusterNameSelector:
      matchControllerRef: true
    region: eu-west-1
  writeConnectionSecretToRef:
    name: prod-kubeconfig
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  annotations:
    crossplane.io/composition-resource-name: cluster-policy
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-92e1ed7b6861
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
    roleSelector:
      matchControllerRef: true
      matchLabels:
        role: cluster
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Role
metadata:
  annotations:
    crossplane.io/composition-resource-name: cluster-role
  generateName: prod-
  labels:
    crossplane.io/composite: prod
    role: cluster
  name: prod-a8a8a47d859d
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    assumeRolePolicy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Action": "sts:AssumeRole",
          "Principal": {"Service": "eks.amazonaws.com"}
        }]
      }
---
apiVersion: eks.aws.m.upbound.io/v1beta1
kind: Addon
metadata:
  annotations:
    crossplane.io/composition-resource-name: coredns
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-52082d4d65e1
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    addonName: coredns
    clusterNameSelector:
      matchControllerRef: true
    region: eu-west-1
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: load-balancer
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-84788395c0d7
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Service
      metadata:
        name: web
        namespace: apps
      spec:
        ports:
        - port: 443
        selector:
          app: web
        type: LoadBalancer
  providerConfigRef:
    kind: ProviderConfig
    name: prod
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: namespace
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-5f34aa16da5d
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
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
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  annotations:
    crossplane.io/composition-resource-name: network-policy
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-0f59e724599f
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    roleSelector:
      matchControllerRef: true
      matchLabels:
        role: node
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  annotations:
    crossplane.io/composition-resource-name: node-policy
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-38a6d0fc56ca
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
    roleSelector:
      matchControllerRef: true
      matchLabels:
        role: node
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Role
metadata:
  annotations:
    crossplane.io/composition-resource-name: node-role
  generateName: prod-
  labels:
    crossplane.io/composite: prod
    role: node
  name: prod-25cba84e3f09
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    assumeRolePolicy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Action": "sts:AssumeRole",
          "Principal": {"Service": "ec2.amazonaws.com"}
        }]
      }
---
apiVersion: eks.aws.m.upbound.io/v1beta1
kind: NodeGroup
metadata:
  annotations:
    crossplane.io/composition-resource-name: nodes-apps
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-057b0266ee02
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    clusterNameSelector:
      matchControllerRef: true
    instanceTypes:
    - m7i.large
    nodeRoleArnSelector:
      matchControllerRef: true
      matchLabels:
        role: node
    region: eu-west-1
    scalingConfig:
      desiredSize: 2
      maxSize: 5
      minSize: 1
    subnetIds:
    - subnet-0a1b2c3d
    - subnet-4e5f6a7b
---
apiVersion: eks.aws.m.upbound.io/v1beta1
kind: NodeGroup
metadata:
  annotations:
    crossplane.io/composition-resource-name: nodes-system
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-ce5c49b6ed16
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    clusterNameSelector:
      matchControllerRef: true
    instanceTypes:
    - t3.medium
    nodeRoleArnSelector:
      matchControllerRef: true
      matchLabels:
        role: node
    region: eu-west-1
    scalingConfig:
      desiredSize: 2
      maxSize: 5
      minSize: 1
    subnetIds:
    - subnet-0a1b2c3d
    - subnet-4e5f6a7b
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-addon-uses-nodegroup-a326a7fb62c4
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 3a14897e5f99
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 2ac0107aa89b
  name: prod-addon-uses-nodegroup-a326a7fb62c4
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: Addon
    resourceRef:
      name: prod-52082d4d65e1
  of:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: NodeGroup
    resourceRef:
      name: prod-057b0266ee02
  reason: 'coredns (Addon prod-52082d4d65e1) uses nodes-apps (NodeGroup prod-057b0266ee02):
    the Addon runs on the NodeGroup''s nodes (Endpoints, nodes of cluster)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-addon-uses-nodegroup-bb4116d520f4
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 3a14897e5f99
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 90ee8a4faa6c
  name: prod-addon-uses-nodegroup-bb4116d520f4
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: Addon
    resourceRef:
      name: prod-52082d4d65e1
  of:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: NodeGroup
    resourceRef:
      name: prod-ce5c49b6ed16
  reason: 'coredns (Addon prod-52082d4d65e1) uses nodes-system (NodeGroup prod-ce5c49b6ed16):
    the Addon runs on the NodeGroup''s nodes (Endpoints, nodes of cluster)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-cluster-uses-rolepolicyatta-a6546a7f16ed
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 9efc8edf5b67
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 72df7f0c0256
  name: prod-cluster-uses-rolepolicyatta-a6546a7f16ed
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: Cluster
    resourceRef:
      name: prod-b601460ba266
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-92e1ed7b6861
  reason: 'cluster (Cluster prod-b601460ba266) uses cluster-policy (RolePolicyAttachment
    prod-92e1ed7b6861): the RolePolicyAttachment gives rights to the identity that
    the Cluster acts as (Endpoints, rights of cluster-role)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-clusterauth-uses-cluster-7308d0e45b7b
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 759882d82849
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 9efc8edf5b67
  name: prod-clusterauth-uses-cluster-7308d0e45b7b
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: ClusterAuth
    resourceRef:
      name: prod-8ac35fe74de7
  of:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: Cluster
    resourceRef:
      name: prod-b601460ba266
  reason: 'cluster-auth (ClusterAuth prod-8ac35fe74de7) uses cluster (Cluster prod-b601460ba266):
    the ClusterAuth refers to the Cluster (References, spec.forProvider.clusterNameSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-nodegroup-uses-cluster-447afbf8152d
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 2ac0107aa89b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 9efc8edf5b67
  name: prod-nodegroup-uses-cluster-447afbf8152d
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: NodeGroup
    resourceRef:
      name: prod-057b0266ee02
  of:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: Cluster
    resourceRef:
      name: prod-b601460ba266
  reason: 'nodes-apps (NodeGroup prod-057b0266ee02) uses cluster (Cluster prod-b601460ba266):
    the NodeGroup refers to the Cluster (References, spec.forProvider.clusterNameSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-nodegroup-uses-cluster-4cfbcf2fd078
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 90ee8a4faa6c
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 9efc8edf5b67
  name: prod-nodegroup-uses-cluster-4cfbcf2fd078
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: NodeGroup
    resourceRef:
      name: prod-ce5c49b6ed16
  of:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: Cluster
    resourceRef:
      name: prod-b601460ba266
  reason: 'nodes-system (NodeGroup prod-ce5c49b6ed16) uses cluster (Cluster prod-b601460ba266):
    the NodeGroup refers to the Cluster (References, spec.forProvider.clusterNameSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-nodegroup-uses-rolepolicyatta-58cf6a546145
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 90ee8a4faa6c
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 419e1fd97673
  name: prod-nodegroup-uses-rolepolicyatta-58cf6a546145
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: NodeGroup
    resourceRef:
      name: prod-ce5c49b6ed16
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-9d65e40a80a0
  reason: 'nodes-system (NodeGroup prod-ce5c49b6ed16) uses registry-policy (RolePolicyAttachment
    prod-9d65e40a80a0): the RolePolicyAttachment gives rights to the identity that
    the NodeGroup acts as (Endpoints, rights of node-role)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-nodegroup-uses-rolepolicyatta-67cf0fe174b9
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 2ac0107aa89b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: ed8ef52f4f39
  name: prod-nodegroup-uses-rolepolicyatta-67cf0fe174b9
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: NodeGroup
    resourceRef:
      name: prod-057b0266ee02
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-38a6d0fc56ca
  reason: 'nodes-apps (NodeGroup prod-057b0266ee02) uses node-policy (RolePolicyAttachment
    prod-38a6d0fc56ca): the RolePolicyAttachment gives rights to the identity that
    the NodeGroup acts as (Endpoints, rights of node-role)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-nodegroup-uses-rolepolicyatta-69f4d8b8f15c
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 2ac0107aa89b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 18fd9965cd00
  name: prod-nodegroup-uses-rolepolicyatta-69f4d8b8f15c
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: NodeGroup
    resourceRef:
      name: prod-057b0266ee02
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-0f59e724599f
  reason: 'nodes-apps (NodeGroup prod-057b0266ee02) uses network-policy (RolePolicyAttachment
    prod-0f59e724599f): the RolePolicyAttachment gives rights to the identity that
    the NodeGroup acts as (Endpoints, rights of node-role)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-nodegroup-uses-rolepolicyatta-7e130f8eaab8
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 90ee8a4faa6c
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 18fd9965cd00
  name: prod-nodegroup-uses-rolepolicyatta-7e130f8eaab8
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: NodeGroup
    resourceRef:
      name: prod-ce5c49b6ed16
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-0f59e724599f
  reason: 'nodes-system (NodeGroup prod-ce5c49b6ed16) uses network-policy (RolePolicyAttachment
    prod-0f59e724599f): the RolePolicyAttachment gives rights to the identity that
    the NodeGroup acts as (Endpoints, rights of node-role)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-nodegroup-uses-rolepolicyatta-8d35e84e8715
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 2ac0107aa89b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 419e1fd97673
  name: prod-nodegroup-uses-rolepolicyatta-8d35e84e8715
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: NodeGroup
    resourceRef:
      name: prod-057b0266ee02
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-9d65e40a80a0
  reason: 'nodes-apps (NodeGroup prod-057b0266ee02) uses registry-policy (RolePolicyAttachment
    prod-9d65e40a80a0): the RolePolicyAttachment gives rights to the identity that
    the NodeGroup acts as (Endpoints, rights of node-role)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-nodegroup-uses-rolepolicyatta-e9fa4a08a3df
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 90ee8a4faa6c
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: ed8ef52f4f39
  name: prod-nodegroup-uses-rolepolicyatta-e9fa4a08a3df
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: NodeGroup
    resourceRef:
      name: prod-ce5c49b6ed16
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-38a6d0fc56ca
  reason: 'nodes-system (NodeGroup prod-ce5c49b6ed16) uses node-policy (RolePolicyAttachment
    prod-38a6d0fc56ca): the RolePolicyAttachment gives rights to the identity that
    the NodeGroup acts as (Endpoints, rights of node-role)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-object-uses-object-cc91fa2c9cff
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 56d11a72ccc6
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 805c3fc88963
  name: prod-object-uses-object-cc91fa2c9cff
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-84788395c0d7
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-5f34aa16da5d
  reason: 'load-balancer (Object prod-84788395c0d7) uses namespace (Object prod-5f34aa16da5d):
    the Service is in the Namespace, whose deletion keeps no order (Manifests, spec.forProvider.manifest.metadata.namespace)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-object-uses-providerconfig-970b145a63b4
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 805c3fc88963
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: be7c437c4157
  name: prod-object-uses-providerconfig-970b145a63b4
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-5f34aa16da5d
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: prod
  reason: 'namespace (Object prod-5f34aa16da5d) uses provider-config (ProviderConfig
    prod): the provider needs the ProviderConfig to delete the Object (ProviderConfigs,
    spec.providerConfigRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-providerconfig-uses-addon-a122ee717c67
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: be7c437c4157
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 3a14897e5f99
  name: prod-providerconfig-uses-addon-a122ee717c67
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: prod
  of:
    apiVersion: eks.aws.m.upbound.io/v1beta1
    kind: Addon
    resourceRef:
      name: prod-52082d4d65e1
  reason: 'provider-config (ProviderConfig prod) uses coredns (Addon prod-52082d4d65e1):
    the ProviderConfig''s server stops answering without the Addon (Endpoints, keeps
    cluster answering)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-providerconfig-uses-clusterauth-2f5a9f6d60eb
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: be7c437c4157
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 759882d82849
  name: prod-providerconfig-uses-clusterauth-2f5a9f6d60eb
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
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
      name: prod-8ac35fe74de7
  reason: 'provider-config (ProviderConfig prod) uses cluster-auth (ClusterAuth prod-8ac35fe74de7):
    the ProviderConfig logs in with a Secret that the ClusterAuth provides (Secrets,
    spec.credentials.secretRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-rolepolicyatta-uses-role-677309b9c9b0
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 18fd9965cd00
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 9d85d29150b9
  name: prod-rolepolicyatta-uses-role-677309b9c9b0
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-0f59e724599f
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: Role
    resourceRef:
      name: prod-25cba84e3f09
  reason: 'network-policy (RolePolicyAttachment prod-0f59e724599f) uses node-role
    (Role prod-25cba84e3f09): the RolePolicyAttachment refers to the Role (References,
    spec.forProvider.roleSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-rolepolicyatta-uses-role-70f8b3b72ce3
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: ed8ef52f4f39
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 9d85d29150b9
  name: prod-rolepolicyatta-uses-role-70f8b3b72ce3
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-38a6d0fc56ca
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: Role
    resourceRef:
      name: prod-25cba84e3f09
  reason: 'node-policy (RolePolicyAttachment prod-38a6d0fc56ca) uses node-role (Role
    prod-25cba84e3f09): the RolePolicyAttachment refers to the Role (References, spec.forProvider.roleSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-rolepolicyatta-uses-role-87df5efe4f67
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 72df7f0c0256
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 91fd5e4afa83
  name: prod-rolepolicyatta-uses-role-87df5efe4f67
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-92e1ed7b6861
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: Role
    resourceRef:
      name: prod-a8a8a47d859d
  reason: 'cluster-policy (RolePolicyAttachment prod-92e1ed7b6861) uses cluster-role
    (Role prod-a8a8a47d859d): the RolePolicyAttachment refers to the Role (References,
    spec.forProvider.roleSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-rolepolicyatta-uses-role-f85f4c2d373d
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 419e1fd97673
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 9d85d29150b9
  name: prod-rolepolicyatta-uses-role-f85f4c2d373d
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  by:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: RolePolicyAttachment
    resourceRef:
      name: prod-9d65e40a80a0
  of:
    apiVersion: iam.aws.m.upbound.io/v1beta1
    kind: Role
    resourceRef:
      name: prod-25cba84e3f09
  reason: 'registry-policy (RolePolicyAttachment prod-9d65e40a80a0) uses node-role
    (Role prod-25cba84e3f09): the RolePolicyAttachment refers to the Role (References,
    spec.forProvider.roleSelector)'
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
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: prod-kubeconfig
      namespace: platform
    source: Secret
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  annotations:
    crossplane.io/composition-resource-name: registry-policy
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-9d65e40a80a0
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WorkloadCluster
    name: prod
    uid: 6461021a-d826-57f6-9624-0e482a9bd441
spec:
  forProvider:
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
    roleSelector:
      matchControllerRef: true
      matchLabels:
        role: node
