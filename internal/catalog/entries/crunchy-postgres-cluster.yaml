title: the PostgreSQL cluster
source:
- https://github.com/CrunchyData/postgres-operator-examples/tree/bf03957b96
charts: [postgrescluster]
requires: [crunchy-postgres-operator]
---
story: One chart holds the custom resources, and another their operator.
releases:
  operator:
    chart: {name: pgo}
    namespace: operators
  resources:
    chart: {name: postgrescluster}
    namespace: shop
order:
- [resources, operator]
