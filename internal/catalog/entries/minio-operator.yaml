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
story: The operator is found among other charts.
releases:
  operator:
    chart: {name: operator, repository: 'https://operator.min.io'}
    namespace: minio-operator
  shop:
    chart: {name: storefront}
    namespace: shop
manifests:
  tenant:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: files, namespace: shop}
order:
- [tenant, operator]
never:
- [tenant, shop]
