---
apiVersion: example.org/v1
kind: AppDatabase
metadata:
  name: orders
  namespace: shop
spec:
  crossplane:
    resourceRefs:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: orders-2ed7f1b1199c
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: orders-database
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: orders-server
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-object-uses-configmap-ce46806ec9ce
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-object-uses-object-1fe2246e0584
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: orders-object-uses-object-f9a37010e5fe
    - apiVersion: v1
      kind: ConfigMap
      name: orders-settings
status:
  conditions:
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'The order takes 3 Usages for 4 resources. Waiting for Usages to be ready:
      database -> server, migration -> database, server -> settings'
    reason: Pending
    status: "False"
    type: DeletionOrdered
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'Unready resources: database, migration, server, and 1 more'
    reason: Creating
    status: "False"
    type: Ready
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: database
  labels:
    crossplane.io/composite: orders
  name: orders-database
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: AppDatabase
    name: orders
    uid: 59038e5a-2787-5ffa-9eb9-3d37ad7672b4
spec:
  forProvider:
    manifest:
      apiVersion: postgresql.cnpg.io/v1
      kind: Database
      metadata:
        name: orders
        namespace: shop
      spec:
        cluster:
          name: postgres
        name: orders
        owner: app
  references:
  - dependsOn:
      name: orders-server
      namespace: shop
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: migration
  generateName: orders-
  labels:
    crossplane.io/composite: orders
  name: orders-2ed7f1b1199c
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: AppDatabase
    name: orders
    uid: 59038e5a-2787-5ffa-9eb9-3d37ad7672b4
spec:
  forProvider:
    manifest:
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: migration
        namespace: shop
      spec:
        template:
          spec:
            containers:
            - image: registry.example.org/orders-migrations:v1
              name: migrate
            restartPolicy: Never
  references:
  - dependsOn:
      name: orders-database
      namespace: shop
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-object-uses-configmap-ce46806ec9ce
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: c06332d8085b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 4ae5a77c13a8
  name: orders-object-uses-configmap-ce46806ec9ce
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: AppDatabase
    name: orders
    uid: 59038e5a-2787-5ffa-9eb9-3d37ad7672b4
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: orders-server
  of:
    apiVersion: v1
    kind: ConfigMap
    resourceRef:
      name: orders-settings
  reason: 'server (Object orders-server) uses settings (ConfigMap orders-settings):
    the Object reads the ConfigMap (Secrets, spec.references.patchesFrom)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-object-uses-object-1fe2246e0584
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: ff6a8da5f22a
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: c06332d8085b
  name: orders-object-uses-object-1fe2246e0584
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: AppDatabase
    name: orders
    uid: 59038e5a-2787-5ffa-9eb9-3d37ad7672b4
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: orders-database
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: orders-server
  reason: 'database (Object orders-database) uses server (Object orders-server): it
    lives in that PostgreSQL cluster (References, spec.forProvider.manifest.spec.cluster)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: orders-object-uses-object-f9a37010e5fe
  labels:
    crossplane.io/composite: orders
    deletionorder.fn.crossplane.io/by: 5bd3b5bb944e
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: ff6a8da5f22a
  name: orders-object-uses-object-f9a37010e5fe
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: AppDatabase
    name: orders
    uid: 59038e5a-2787-5ffa-9eb9-3d37ad7672b4
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: orders-2ed7f1b1199c
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: orders-database
  reason: 'migration (Object orders-2ed7f1b1199c) uses database (Object orders-database):
    the Object refers to the Object (References, spec.references.dependsOn)'
  replayDeletion: false
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: server
  labels:
    crossplane.io/composite: orders
  name: orders-server
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: AppDatabase
    name: orders
    uid: 59038e5a-2787-5ffa-9eb9-3d37ad7672b4
spec:
  forProvider:
    manifest:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      metadata:
        name: postgres
        namespace: shop
      spec:
        instances: 2
  references:
  - patchesFrom:
      apiVersion: v1
      fieldPath: data.storage
      kind: ConfigMap
      name: orders-settings
      namespace: shop
    toFieldPath: spec.storage.size
---
apiVersion: v1
data:
  storage: 10Gi
kind: ConfigMap
metadata:
  annotations:
    crossplane.io/composition-resource-name: settings
  labels:
    crossplane.io/composite: orders
  name: orders-settings
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: AppDatabase
    name: orders
    uid: 59038e5a-2787-5ffa-9eb9-3d37ad7672b4
