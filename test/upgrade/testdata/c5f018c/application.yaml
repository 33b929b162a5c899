demo-deployment-uses-configmap-8f0fd12b2bb7:
  apiVersion: protection.crossplane.io/v1beta1
  kind: Usage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: c3c20deb89d2
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 13627b38d21a
    name: demo-deployment-uses-configmap-8f0fd12b2bb7
    namespace: shop
  spec:
    by:
      apiVersion: apps/v1
      kind: Deployment
      resourceRef:
        name: web
    of:
      apiVersion: v1
      kind: ConfigMap
      resourceRef:
        name: settings
    reason: 'web (Deployment web) uses settings (ConfigMap settings): Secrets, spec.template.spec.containers.envFrom.configMapRef'
    replayDeletion: false
demo-deployment-uses-instance-87ccfdb0471a:
  apiVersion: protection.crossplane.io/v1beta1
  kind: Usage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: c3c20deb89d2
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 5b32d6cd2ec4
    name: demo-deployment-uses-instance-87ccfdb0471a
    namespace: shop
  spec:
    by:
      apiVersion: apps/v1
      kind: Deployment
      resourceRef:
        name: web
    of:
      apiVersion: rds.aws.m.upbound.io/v1beta1
      kind: Instance
      resourceRef:
        name: demo-database
    reason: 'web (Deployment web) uses database (Instance demo-database): Secrets,
      spec.template.spec.containers.envFrom.secretRef'
    replayDeletion: false
demo-deployment-uses-secret-8eac238d5dbf:
  apiVersion: protection.crossplane.io/v1beta1
  kind: Usage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: c3c20deb89d2
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: d483639afb65
    name: demo-deployment-uses-secret-8eac238d5dbf
    namespace: shop
  spec:
    by:
      apiVersion: apps/v1
      kind: Deployment
      resourceRef:
        name: web
    of:
      apiVersion: v1
      kind: Secret
      resourceRef:
        name: token
    reason: 'web (Deployment web) uses token (Secret token): Secrets, spec.template.spec.containers.envFrom.secretRef'
    replayDeletion: false
demo-deployment-uses-serviceaccount-63b5ce4628a6:
  apiVersion: protection.crossplane.io/v1beta1
  kind: Usage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: c3c20deb89d2
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: e0b8413bae68
    name: demo-deployment-uses-serviceaccount-63b5ce4628a6
    namespace: shop
  spec:
    by:
      apiVersion: apps/v1
      kind: Deployment
      resourceRef:
        name: web
    of:
      apiVersion: v1
      kind: ServiceAccount
      resourceRef:
        name: web
    reason: 'web (Deployment web) uses account (ServiceAccount web): References, spec.template.spec.serviceAccountName'
    replayDeletion: false
demo-instance-uses-secret-f4a0d3389d6f:
  apiVersion: protection.crossplane.io/v1beta1
  kind: Usage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: 5b32d6cd2ec4
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 86db38b8964e
    name: demo-instance-uses-secret-f4a0d3389d6f
    namespace: shop
  spec:
    by:
      apiVersion: rds.aws.m.upbound.io/v1beta1
      kind: Instance
      resourceRef:
        name: demo-database
    of:
      apiVersion: v1
      kind: Secret
      resourceRef:
        name: password
    reason: 'database (Instance demo-database) uses password (Secret password): Secrets,
      spec.forProvider.passwordSecretRef'
    replayDeletion: false
