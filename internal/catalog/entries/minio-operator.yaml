title: the MinIO operator
source:
- https://github.com/minio/operator/tree/0ee2c25467
apis: [minio.min.io, sts.min.io]
charts: [operator]
packages: [minio-operator]
images: [minio/operator]
deletion:
  outcomes:
  - {match: [Tenant], then: Destroyed}
---
story: The operator comes in a chart that is called only "operator".
releases:
  operator:
    chart: {name: operator}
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
