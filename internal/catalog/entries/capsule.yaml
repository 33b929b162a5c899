title: Capsule
source:
- https://github.com/projectcapsule/capsule/tree/65a4e19e02
apis: [capsule.clastix.io]
charts: [capsule]
images: [projectcapsule/capsule]
deletion:
  outcomes:
  - {match: [Tenant], then: Destroyed}
  protections:
  - {match: [Tenant], field: spec.preventDeletion, is: [true], lift: false}
---
story: Capsule's webhook and finalizer both have a say in a Tenant's deletion.
releases:
  lookalike:
    chart: {name: capsule-audit-operator}
    namespace: audit
  capsule:
    chart: {name: capsule}
    namespace: capsule-system
manifests:
  tenant:
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata: {name: shop}
order:
- [tenant, capsule]
never:
- [tenant, lookalike]
