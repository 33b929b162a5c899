title: the Percona PostgreSQL operator
source:
- https://github.com/percona/percona-helm-charts/tree/3df2bb5588
apis: [pgv2.percona.com]
charts: [pg-operator]
images: [percona-postgresql-operator]
deletion:
  outcomes:
  - {match: [PerconaPGCluster], then: Destroyed}
---
story: The operator's finalizers delete a cluster's volumes and backups.
releases:
  lookalike:
    chart: {name: percona-audit-operator}
    namespace: audit
  operator:
    chart: {name: pg-operator}
    namespace: percona
manifests:
  cluster:
    apiVersion: pgv2.percona.com/v2
    kind: PerconaPGCluster
    metadata: {name: main, namespace: shop, finalizers: [percona.com/delete-pvc]}
order:
- [cluster, operator]
never:
- [cluster, lookalike]
