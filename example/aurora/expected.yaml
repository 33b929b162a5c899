---
apiVersion: example.org/v1
kind: PostgreSQLCluster
metadata:
  name: orders
  namespace: shop
spec:
  crossplane:
    resourceRefs:
    - apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: SecurityGroupIngressRule
      name: orders-73015ac66d56
    - apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: SecurityGroup
      name: orders-1615abbce606
    - apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      name: orders-83a2e384e7de
    - apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
      kind: Database
      name: orders-1283d13bf066
    - apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
      kind: Grant
      name: orders-d7265563c5cf
    - apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: orders
    - apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
      kind: Role
      name: orders-831fda704009
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-cluster-uses-securitygroup-201200649b79
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-cluster-uses-subnetgroup-054684b7092d
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-clusterinstanc-uses-cluster-a4c20ff76036
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-clusterinstanc-uses-cluster-f4d21d1ec439
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-database-uses-providerconfig-bc3e7b6198ee
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-grant-uses-database-64be6ddf6cf2
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-grant-uses-role-59909ad31358
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-providerconfig-uses-clusterinstanc-3e1b0d8578b9
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-providerconfig-uses-clusterinstanc-de4892fcf2ae
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-providerconfig-uses-securitygroupi-c775fcc0d5ed
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-role-uses-externalsecret-592009cbb889
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-role-uses-providerconfig-ab7d1c453c8e
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-securitygroupi-uses-securitygroup-5f8aa2ff16ba
    - apiVersion: rds.aws.m.upbound.io/v1beta1
      kind: ClusterInstance
      name: orders-073ee73006fe
    - apiVersion: rds.aws.m.upbound.io/v1beta1
      kind: ClusterInstance
      name: orders-09c2e2a4fff3
    - apiVersion: rds.aws.m.upbound.io/v1beta1
      kind: Cluster
      name: orders-0e77ab42c0e5
    - apiVersion: rds.aws.m.upbound.io/v1beta1
      kind: SubnetGroup
      name: orders-19a85423049c
status:
  conditions:
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'The order takes 13 Usages for 11 resources. Waiting for Usages to be
      ready: cluster -> security-group, cluster -> subnet-group, database -> provider-config,
      grant -> database, grant -> role and 8 more'
    reason: Pending
    status: "False"
    type: DeletionOrdered
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'Unready resources: cluster, database, grant, and 8 more'
    reason: Creating
    status: "False"
    type: Ready
---
apiVersion: rds.aws.m.upbound.io/v1beta1
kind: Cluster
metadata:
  annotations:
    crossplane.io/composition-resource-name: cluster
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-0e77ab42c0e5
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  forProvider:
    autoGeneratePassword: true
    dbSubnetGroupNameSelector:
      matchControllerRef: true
    engine: aurora-postgresql
    masterPasswordSecretRef:
      key: password
      name: orders-master-password
    masterUsername: postgres
    region: eu-west-1
    skipFinalSnapshot: true
    vpcSecurityGroupIdSelector:
      matchControllerRef: true
  writeConnectionSecretToRef:
    name: orders-connection
---
apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
kind: Database
metadata:
  annotations:
    crossplane.io/composition-resource-name: database
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-1283d13bf066
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  forProvider:
    encoding: UTF8
  providerConfigRef:
    kind: ProviderConfig
    name: orders
---
apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
kind: Grant
metadata:
  annotations:
    crossplane.io/composition-resource-name: grant
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-d7265563c5cf
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  forProvider:
    databaseSelector:
      matchControllerRef: true
    privileges:
    - CONNECT
    - CREATE
    roleSelector:
      matchControllerRef: true
  providerConfigRef:
    kind: ProviderConfig
    name: orders
---
apiVersion: ec2.aws.m.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  annotations:
    crossplane.io/composition-resource-name: ingress-rule
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-73015ac66d56
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  forProvider:
    cidrIpv4: 10.0.0.0/16
    fromPort: 5432
    ipProtocol: tcp
    region: eu-west-1
    securityGroupIdSelector:
      matchControllerRef: true
    toPort: 5432
---
apiVersion: rds.aws.m.upbound.io/v1beta1
kind: ClusterInstance
metadata:
  annotations:
    crossplane.io/composition-resource-name: instance-a
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-09c2e2a4fff3
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  forProvider:
    clusterIdentifierSelector:
      matchControllerRef: true
    engine: aurora-postgresql
    instanceClass: db.r7g.large
    region: eu-west-1
---
apiVersion: rds.aws.m.upbound.io/v1beta1
kind: ClusterInstance
metadata:
  annotations:
    crossplane.io/composition-resource-name: instance-b
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-073ee73006fe
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  forProvider:
    clusterIdentifierSelector:
      matchControllerRef: true
    engine: aurora-postgresql
    instanceClass: db.r7g.large
    region: eu-west-1
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-cluster-uses-securitygroup-201200649b79
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: a8d1fb22877b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 2e6718b7a91e
  name: orders-cluster-uses-securitygroup-201200649b79
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: rds.aws.m.upbound.io/v1beta1
    kind: Cluster
    resourceRef:
      name: orders-0e77ab42c0e5
  of:
    apiVersion: ec2.aws.m.upbound.io/v1beta1
    kind: SecurityGroup
    resourceRef:
      name: orders-1615abbce606
  reason: 'cluster (Cluster orders-0e77ab42c0e5) uses security-group (SecurityGroup
    orders-1615abbce606): the Cluster refers to the SecurityGroup (References, spec.forProvider.vpcSecurityGroupIdSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-cluster-uses-subnetgroup-054684b7092d
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: a8d1fb22877b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: c09241f0bf42
  name: orders-cluster-uses-subnetgroup-054684b7092d
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: rds.aws.m.upbound.io/v1beta1
    kind: Cluster
    resourceRef:
      name: orders-0e77ab42c0e5
  of:
    apiVersion: rds.aws.m.upbound.io/v1beta1
    kind: SubnetGroup
    resourceRef:
      name: orders-19a85423049c
  reason: 'cluster (Cluster orders-0e77ab42c0e5) uses subnet-group (SubnetGroup orders-19a85423049c):
    the Cluster refers to the SubnetGroup (References, spec.forProvider.dbSubnetGroupNameSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-clusterinstanc-uses-cluster-a4c20ff76036
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: a0dd5edd1bb6
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: a8d1fb22877b
  name: orders-clusterinstanc-uses-cluster-a4c20ff76036
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: rds.aws.m.upbound.io/v1beta1
    kind: ClusterInstance
    resourceRef:
      name: orders-073ee73006fe
  of:
    apiVersion: rds.aws.m.upbound.io/v1beta1
    kind: Cluster
    resourceRef:
      name: orders-0e77ab42c0e5
  reason: 'instance-b (ClusterInstance orders-073ee73006fe) uses cluster (Cluster
    orders-0e77ab42c0e5): the ClusterInstance refers to the Cluster (References, spec.forProvider.clusterIdentifierSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-clusterinstanc-uses-cluster-f4d21d1ec439
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: a7c99b062dd2
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: a8d1fb22877b
  name: orders-clusterinstanc-uses-cluster-f4d21d1ec439
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: rds.aws.m.upbound.io/v1beta1
    kind: ClusterInstance
    resourceRef:
      name: orders-09c2e2a4fff3
  of:
    apiVersion: rds.aws.m.upbound.io/v1beta1
    kind: Cluster
    resourceRef:
      name: orders-0e77ab42c0e5
  reason: 'instance-a (ClusterInstance orders-09c2e2a4fff3) uses cluster (Cluster
    orders-0e77ab42c0e5): the ClusterInstance refers to the Cluster (References, spec.forProvider.clusterIdentifierSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-database-uses-providerconfig-bc3e7b6198ee
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: 417a88b5f709
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 7bb34b50d6ac
  name: orders-database-uses-providerconfig-bc3e7b6198ee
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: Database
    resourceRef:
      name: orders-1283d13bf066
  of:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: orders
  reason: 'database (Database orders-1283d13bf066) uses provider-config (ProviderConfig
    orders): the provider needs the ProviderConfig to delete the Database (ProviderConfigs,
    spec.providerConfigRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-grant-uses-database-64be6ddf6cf2
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: 5ce3f7930264
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 417a88b5f709
  name: orders-grant-uses-database-64be6ddf6cf2
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: Grant
    resourceRef:
      name: orders-d7265563c5cf
  of:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: Database
    resourceRef:
      name: orders-1283d13bf066
  reason: 'grant (Grant orders-d7265563c5cf) uses database (Database orders-1283d13bf066):
    the Grant refers to the Database (References, spec.forProvider.databaseSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-grant-uses-role-59909ad31358
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: 5ce3f7930264
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 6969edfb80b4
  name: orders-grant-uses-role-59909ad31358
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: Grant
    resourceRef:
      name: orders-d7265563c5cf
  of:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: Role
    resourceRef:
      name: orders-831fda704009
  reason: 'grant (Grant orders-d7265563c5cf) uses role (Role orders-831fda704009):
    the Grant refers to the Role (References, spec.forProvider.roleSelector)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-providerconfig-uses-clusterinstanc-3e1b0d8578b9
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: 7bb34b50d6ac
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: a7c99b062dd2
  name: orders-providerconfig-uses-clusterinstanc-3e1b0d8578b9
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: orders
  of:
    apiVersion: rds.aws.m.upbound.io/v1beta1
    kind: ClusterInstance
    resourceRef:
      name: orders-09c2e2a4fff3
  reason: 'provider-config (ProviderConfig orders) uses instance-a (ClusterInstance
    orders-09c2e2a4fff3): the ProviderConfig''s server stops answering without the
    ClusterInstance (Endpoints, keeps cluster answering)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-providerconfig-uses-clusterinstanc-de4892fcf2ae
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: 7bb34b50d6ac
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: a0dd5edd1bb6
  name: orders-providerconfig-uses-clusterinstanc-de4892fcf2ae
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: orders
  of:
    apiVersion: rds.aws.m.upbound.io/v1beta1
    kind: ClusterInstance
    resourceRef:
      name: orders-073ee73006fe
  reason: 'provider-config (ProviderConfig orders) uses instance-b (ClusterInstance
    orders-073ee73006fe): the ProviderConfig''s server stops answering without the
    ClusterInstance (Endpoints, keeps cluster answering)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-providerconfig-uses-securitygroupi-c775fcc0d5ed
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: 7bb34b50d6ac
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: ddf6904285e7
  name: orders-providerconfig-uses-securitygroupi-c775fcc0d5ed
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: orders
  of:
    apiVersion: ec2.aws.m.upbound.io/v1beta1
    kind: SecurityGroupIngressRule
    resourceRef:
      name: orders-73015ac66d56
  reason: 'provider-config (ProviderConfig orders) uses ingress-rule (SecurityGroupIngressRule
    orders-73015ac66d56): the ProviderConfig''s server stops answering without the
    SecurityGroupIngressRule (Endpoints, keeps cluster answering)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-role-uses-externalsecret-592009cbb889
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: 6969edfb80b4
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: f50924555b41
  name: orders-role-uses-externalsecret-592009cbb889
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: Role
    resourceRef:
      name: orders-831fda704009
  of:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    resourceRef:
      name: orders-83a2e384e7de
  reason: 'role (Role orders-831fda704009) uses role-password (ExternalSecret orders-83a2e384e7de):
    the Role reads a Secret that the ExternalSecret provides (Secrets, spec.forProvider.passwordSecretRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-role-uses-providerconfig-ab7d1c453c8e
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: 6969edfb80b4
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 7bb34b50d6ac
  name: orders-role-uses-providerconfig-ab7d1c453c8e
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: Role
    resourceRef:
      name: orders-831fda704009
  of:
    apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: orders
  reason: 'role (Role orders-831fda704009) uses provider-config (ProviderConfig orders):
    the provider needs the ProviderConfig to delete the Role (ProviderConfigs, spec.providerConfigRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-securitygroupi-uses-securitygroup-5f8aa2ff16ba
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: ddf6904285e7
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 2e6718b7a91e
  name: orders-securitygroupi-uses-securitygroup-5f8aa2ff16ba
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  by:
    apiVersion: ec2.aws.m.upbound.io/v1beta1
    kind: SecurityGroupIngressRule
    resourceRef:
      name: orders-73015ac66d56
  of:
    apiVersion: ec2.aws.m.upbound.io/v1beta1
    kind: SecurityGroup
    resourceRef:
      name: orders-1615abbce606
  reason: 'ingress-rule (SecurityGroupIngressRule orders-73015ac66d56) uses security-group
    (SecurityGroup orders-1615abbce606): the SecurityGroupIngressRule refers to the
    SecurityGroup (References, spec.forProvider.securityGroupIdSelector)'
  replayDeletion: false
---
apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
  labels:
    crossplane.io/composite: orders
  name: orders
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  credentials:
    connectionSecretRef:
      name: orders-connection
    secretKeyMapping:
      password: attribute.master_password
      username: master_username
    source: PostgreSQLConnectionSecret
---
apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
kind: Role
metadata:
  annotations:
    crossplane.io/composition-resource-name: role
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-831fda704009
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  forProvider:
    passwordSecretRef:
      key: password
      name: orders-app-password
    privileges:
      login: true
  providerConfigRef:
    kind: ProviderConfig
    name: orders
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    crossplane.io/composition-resource-name: role-password
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-83a2e384e7de
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  data:
  - remoteRef:
      key: orders/app
    secretKey: password
  secretStoreRef:
    kind: ClusterSecretStore
    name: secrets-manager
  target:
    name: orders-app-password
---
apiVersion: ec2.aws.m.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  annotations:
    crossplane.io/composition-resource-name: security-group
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-1615abbce606
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  forProvider:
    region: eu-west-1
    vpcId: vpc-0c1d2e3f
---
apiVersion: rds.aws.m.upbound.io/v1beta1
kind: SubnetGroup
metadata:
  annotations:
    crossplane.io/composition-resource-name: subnet-group
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-19a85423049c
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: PostgreSQLCluster
    name: orders
    uid: 9b9a3cf4-7733-5c37-98d2-d4625a29541c
spec:
  forProvider:
    region: eu-west-1
    subnetIds:
    - subnet-0a1b2c3d
    - subnet-4e5f6a7b
