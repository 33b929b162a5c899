story: A PushSecret's secretKey is a key too.
manifests:
  push:
    apiVersion: external-secrets.io/v1alpha1
    kind: PushSecret
    metadata: {name: login, namespace: shop}
    spec: {data: [{match: {secretKey: token, remoteRef: {remoteKey: token}}}]}
  token:
    apiVersion: v1
    kind: Secret
    metadata: {name: token, namespace: shop}
most: 0
---
story: In a chart's values, existingSecretKey is a key in the Secret that another field names.
releases:
  app:
    chart: {name: storefront}
    namespace: shop
    values: {auth: {existingSecret: login, existingSecretPasswordKey: password, secretKey: password}}
manifests:
  password:
    apiVersion: v1
    kind: Secret
    metadata: {name: password, namespace: shop}
most: 0
---
story: A selector's key is not a name, in an operator that the catalog does not know.
manifests:
  user:
    apiVersion: db.example.org/v1
    kind: Login
    metadata: {name: web, namespace: shop}
    spec: {passwordSecretRef: {name: elsewhere, key: token}, secretKeyName: token}
  token:
    apiVersion: v1
    kind: Secret
    metadata: {name: token, namespace: shop}
most: 0
