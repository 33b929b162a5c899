title: the PostgreSQL cluster
source:
- https://github.com/cloudnative-pg/charts/tree/b21ad2dac7
charts: [cluster]
requires: [cloudnative-pg]
---
story: One chart holds the custom resources, and another their operator.
releases:
  operator:
    chart: {name: cloudnative-pg}
    namespace: operators
  resources:
    chart: {name: cluster}
    namespace: shop
order:
- [resources, operator]
