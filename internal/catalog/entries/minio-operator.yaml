title: the MinIO operator
source:
- https://github.com/minio/operator/tree/0ee2c25467
# Its chart is called only "operator", as others are, so it is found by its repository.
kinds:
- match: [minio.min.io/Tenant]
  is: [Server]
deletion:
  outcomes:
  - {match: [minio.min.io/Tenant], then: Destroyed}
---
story: The operator is found among other charts, and a bucket is deleted through its tenant.
desired:
  config:
    apiVersion: minio.crossplane.io/v1
    kind: ProviderConfig
    metadata: {name: files}
    spec: {minioURL: 'https://files-hl.shop.svc:9000'}
  bucket:
    apiVersion: minio.crossplane.io/v1
    kind: Bucket
    metadata: {name: assets}
    spec: {providerConfigRef: {name: files}, forProvider: {}}
releases:
  operator:
    chart: {name: operator, repository: 'https://operator.min.io'}
    namespace: minio-operator
  shop:
    chart: {name: storefront}
    namespace: shop
manifests:
  namesake: {apiVersion: jobs.acme.example/v1, kind: Scan, metadata: {name: files, namespace: shop}}
  tenant:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: files, namespace: shop}
order:
- [bucket, tenant]
- [tenant, operator]
never:
- [tenant, shop]
- [bucket, namesake]
