title: the 1Password operator
source:
- https://github.com/1Password/connect-helm-charts/tree/723165452a
apis: [onepassword.com]
charts: [connect]
images: [onepassword-operator]
kinds:
- match: [OnePasswordItem]
  writes:
  - {name: '{metadata.name}'}
---
story: The operator comes in a chart that is called only "connect".
releases:
  lookalike:
    chart: {name: onepassword-audit-operator}
    namespace: audit
  operator:
    chart: {name: connect}
    namespace: onepassword
    values: {operator: {create: true}}
  shop:
    chart: {name: storefront}
    namespace: shop
manifests:
  item:
    apiVersion: onepassword.com/v1
    kind: OnePasswordItem
    metadata: {name: login, namespace: shop}
order:
- [item, operator]
never:
- [item, shop]
- [item, lookalike]
