title: the Sealed Secrets controller
source:
- https://github.com/bitnami-labs/sealed-secrets/tree/86671a8851
apis: [bitnami.com/SealedSecret]
charts: [sealed-secrets]
images: [sealed-secrets-controller]
kinds:
- match: [SealedSecret]
  is: [Plain]
  writes:
  - {name: '{metadata.name}'}
  notReferences: [spec]
---
story: A SealedSecret owns the Secret of its name. A server of that name did not write it.
desired:
  sealed:
    apiVersion: bitnami.com/v1alpha1
    kind: SealedSecret
    metadata: {name: cloud, namespace: ops}
  config:
    apiVersion: aws.upbound.io/v1beta1
    kind: ProviderConfig
    metadata: {name: default}
    spec: {credentials: {source: Secret, secretRef: {name: cloud, namespace: ops, key: ini}}}
  bucket:
    apiVersion: s3.aws.upbound.io/v1beta1
    kind: Bucket
    metadata: {name: assets}
    spec: {forProvider: {}}
  namesake: {apiVersion: db.acme.example/v1, kind: Server, metadata: {name: cloud, namespace: ops}}
order:
- [bucket, sealed]
never:
- [bucket, namesake]
