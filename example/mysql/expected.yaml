---
apiVersion: example.org/v1
kind: MySQLServer
metadata:
  name: catalog
spec:
  crossplane:
    resourceRefs:
    - apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      name: catalog-admin-password
      namespace: crossplane-system
    - apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      name: catalog-user-password
      namespace: crossplane-system
    - apiVersion: mysql.sql.crossplane.io/v1alpha1
      kind: Database
      name: catalog
    - apiVersion: mysql.sql.crossplane.io/v1alpha1
      kind: Grant
      name: catalog-681a77f620b5
    - apiVersion: mysql.sql.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: catalog
    - apiVersion: mysql.sql.crossplane.io/v1alpha1
      kind: User
      name: catalog
    - apiVersion: protection.crossplane.io/v1beta1
      kind: ClusterUsage
      name: catalog-database-uses-providerconfig-e304e88bdb79
    - apiVersion: protection.crossplane.io/v1beta1
      kind: ClusterUsage
      name: catalog-grant-uses-database-b25a61975511
    - apiVersion: protection.crossplane.io/v1beta1
      kind: ClusterUsage
      name: catalog-grant-uses-user-f3832feb0442
    - apiVersion: protection.crossplane.io/v1beta1
      kind: ClusterUsage
      name: catalog-providerconfig-uses-instance-afad0adecb93
    - apiVersion: protection.crossplane.io/v1beta1
      kind: ClusterUsage
      name: catalog-user-uses-providerconfig-807d65f8f5b4
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: catalog-instance-uses-externalsecret-143921fa020d
      namespace: crossplane-system
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: catalog-user-uses-externalsecret-a762155dafb3
      namespace: crossplane-system
    - apiVersion: rds.aws.upbound.io/v1beta3
      kind: Instance
      name: catalog-1bcc8e20e536
status:
  conditions:
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'The order takes 7 Usages for 7 resources. Waiting for Usages to be ready:
      database -> provider-config, grant -> database, grant -> user, instance -> admin-password,
      provider-config -> instance and 2 more'
    reason: Pending
    status: "False"
    type: DeletionOrdered
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'Unready resources: admin-password, database, grant, and 4 more'
    reason: Creating
    status: "False"
    type: Ready
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    crossplane.io/composition-resource-name: admin-password
  labels:
    crossplane.io/composite: catalog
  name: catalog-admin-password
  namespace: crossplane-system
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  data:
  - remoteRef:
      key: catalog/admin
    secretKey: password
  secretStoreRef:
    kind: ClusterSecretStore
    name: secrets-manager
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  annotations:
    crossplane.io/composition-resource-name: catalog-database-uses-providerconfig-e304e88bdb79
  labels:
    crossplane.io/composite: catalog
    deletionorder.fn.crossplane.io/by: c02129810a68
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 9b47d7730ac0
  name: catalog-database-uses-providerconfig-e304e88bdb79
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  by:
    apiVersion: mysql.sql.crossplane.io/v1alpha1
    kind: Database
    resourceRef:
      name: catalog
  of:
    apiVersion: mysql.sql.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: catalog
  reason: 'database (Database catalog) uses provider-config (ProviderConfig catalog):
    the provider needs the ProviderConfig to delete the Database (ProviderConfigs,
    spec.providerConfigRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  annotations:
    crossplane.io/composition-resource-name: catalog-grant-uses-database-b25a61975511
  labels:
    crossplane.io/composite: catalog
    deletionorder.fn.crossplane.io/by: 13e5ef658676
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: c02129810a68
  name: catalog-grant-uses-database-b25a61975511
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  by:
    apiVersion: mysql.sql.crossplane.io/v1alpha1
    kind: Grant
    resourceRef:
      name: catalog-681a77f620b5
  of:
    apiVersion: mysql.sql.crossplane.io/v1alpha1
    kind: Database
    resourceRef:
      name: catalog
  reason: 'grant (Grant catalog-681a77f620b5) uses database (Database catalog): the
    Grant refers to the Database (References, spec.forProvider.databaseRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  annotations:
    crossplane.io/composition-resource-name: catalog-grant-uses-user-f3832feb0442
  labels:
    crossplane.io/composite: catalog
    deletionorder.fn.crossplane.io/by: 13e5ef658676
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 8d161cfa024b
  name: catalog-grant-uses-user-f3832feb0442
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  by:
    apiVersion: mysql.sql.crossplane.io/v1alpha1
    kind: Grant
    resourceRef:
      name: catalog-681a77f620b5
  of:
    apiVersion: mysql.sql.crossplane.io/v1alpha1
    kind: User
    resourceRef:
      name: catalog
  reason: 'grant (Grant catalog-681a77f620b5) uses user (User catalog): the Grant
    refers to the User (References, spec.forProvider.userRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: catalog-instance-uses-externalsecret-143921fa020d
  labels:
    crossplane.io/composite: catalog
    deletionorder.fn.crossplane.io/by: 8a8b95e2e05d
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 8e8fdbb7b754
  name: catalog-instance-uses-externalsecret-143921fa020d
  namespace: crossplane-system
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  by:
    apiVersion: rds.aws.upbound.io/v1beta3
    kind: Instance
    resourceRef:
      name: catalog-1bcc8e20e536
  of:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    resourceRef:
      name: catalog-admin-password
  reason: 'instance (Instance catalog-1bcc8e20e536) uses admin-password (ExternalSecret
    catalog-admin-password): the Instance reads a Secret that the ExternalSecret provides
    (Secrets, spec.forProvider.passwordSecretRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  annotations:
    crossplane.io/composition-resource-name: catalog-providerconfig-uses-instance-afad0adecb93
  labels:
    crossplane.io/composite: catalog
    deletionorder.fn.crossplane.io/by: 9b47d7730ac0
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 8a8b95e2e05d
  name: catalog-providerconfig-uses-instance-afad0adecb93
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  by:
    apiVersion: mysql.sql.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: catalog
  of:
    apiVersion: rds.aws.upbound.io/v1beta3
    kind: Instance
    resourceRef:
      name: catalog-1bcc8e20e536
  reason: 'provider-config (ProviderConfig catalog) uses instance (Instance catalog-1bcc8e20e536):
    the ProviderConfig logs in with a Secret that the Instance provides (Secrets,
    spec.credentials.connectionSecretRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: catalog-user-uses-externalsecret-a762155dafb3
  labels:
    crossplane.io/composite: catalog
    deletionorder.fn.crossplane.io/by: 8d161cfa024b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: ce0e9af016fb
  name: catalog-user-uses-externalsecret-a762155dafb3
  namespace: crossplane-system
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  by:
    apiVersion: mysql.sql.crossplane.io/v1alpha1
    kind: User
    resourceRef:
      name: catalog
  of:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    resourceRef:
      name: catalog-user-password
  reason: 'user (User catalog) uses user-password (ExternalSecret catalog-user-password):
    the User reads a Secret that the ExternalSecret provides (Secrets, spec.forProvider.passwordSecretRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  annotations:
    crossplane.io/composition-resource-name: catalog-user-uses-providerconfig-807d65f8f5b4
  labels:
    crossplane.io/composite: catalog
    deletionorder.fn.crossplane.io/by: 8d161cfa024b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 9b47d7730ac0
  name: catalog-user-uses-providerconfig-807d65f8f5b4
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  by:
    apiVersion: mysql.sql.crossplane.io/v1alpha1
    kind: User
    resourceRef:
      name: catalog
  of:
    apiVersion: mysql.sql.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: catalog
  reason: 'user (User catalog) uses provider-config (ProviderConfig catalog): the
    provider needs the ProviderConfig to delete the User (ProviderConfigs, spec.providerConfigRef)'
  replayDeletion: false
---
apiVersion: mysql.sql.crossplane.io/v1alpha1
kind: Database
metadata:
  annotations:
    crossplane.io/composition-resource-name: database
  labels:
    crossplane.io/composite: catalog
  name: catalog
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  providerConfigRef:
    name: catalog
---
apiVersion: mysql.sql.crossplane.io/v1alpha1
kind: Grant
metadata:
  annotations:
    crossplane.io/composition-resource-name: grant
  generateName: catalog-
  labels:
    crossplane.io/composite: catalog
  name: catalog-681a77f620b5
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  forProvider:
    databaseRef:
      name: catalog
    privileges:
    - SELECT
    - INSERT
    - UPDATE
    - DELETE
    userRef:
      name: catalog
  providerConfigRef:
    name: catalog
---
apiVersion: rds.aws.upbound.io/v1beta3
kind: Instance
metadata:
  annotations:
    crossplane.io/composition-resource-name: instance
  generateName: catalog-
  labels:
    crossplane.io/composite: catalog
  name: catalog-1bcc8e20e536
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  forProvider:
    allocatedStorage: 20
    engine: mysql
    instanceClass: db.t4g.small
    passwordSecretRef:
      key: password
      name: catalog-admin-password
      namespace: crossplane-system
    region: eu-west-1
    skipFinalSnapshot: true
    username: admin
  writeConnectionSecretToRef:
    name: catalog-connection
    namespace: crossplane-system
---
apiVersion: mysql.sql.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
  labels:
    crossplane.io/composite: catalog
  name: catalog
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  credentials:
    connectionSecretRef:
      name: catalog-connection
      namespace: crossplane-system
    secretKeyMapping:
      endpoint: address
    source: MySQLConnectionSecret
---
apiVersion: mysql.sql.crossplane.io/v1alpha1
kind: User
metadata:
  annotations:
    crossplane.io/composition-resource-name: user
  labels:
    crossplane.io/composite: catalog
  name: catalog
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  forProvider:
    passwordSecretRef:
      key: password
      name: catalog-user-password
      namespace: crossplane-system
  providerConfigRef:
    name: catalog
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    crossplane.io/composition-resource-name: user-password
  labels:
    crossplane.io/composite: catalog
  name: catalog-user-password
  namespace: crossplane-system
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: MySQLServer
    name: catalog
    uid: 9c0968fd-c25e-5903-9f77-088eb14247de
spec:
  data:
  - remoteRef:
      key: catalog/user
    secretKey: password
  secretStoreRef:
    kind: ClusterSecretStore
    name: secrets-manager
