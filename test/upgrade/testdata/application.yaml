reason: An application still protects its database, but not its configuration or its account.
namespace: shop
desired:
  web:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          serviceAccountName: web
          containers:
          - name: main
            image: registry.example.org/web
            envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: token}}, {secretRef: {name: database}}]
  settings: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  token: {apiVersion: v1, kind: Secret, metadata: {name: token}}
  account: {apiVersion: v1, kind: ServiceAccount, metadata: {name: web}}
  password: {apiVersion: v1, kind: Secret, metadata: {name: password}}
  database:
    apiVersion: rds.aws.m.upbound.io/v1beta1
    kind: Instance
    metadata: {name: demo-database}
    spec:
      forProvider: {region: eu-west-1, passwordSecretRef: {name: password, key: password}}
      writeConnectionSecretToRef: {name: database}
kept:
- database -> password
- web -> database
