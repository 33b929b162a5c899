title: the Percona MongoDB operator
source:
- https://github.com/percona/percona-helm-charts/tree/3df2bb5588
apis: [psmdb.percona.com]
charts: [psmdb-operator]
crdCharts: [psmdb-operator-crds]
images: [percona-server-mongodb-operator]
deletion:
  outcomes:
  - {match: [PerconaServerMongoDB], then: Destroyed}
---
story: The operator's finalizer stops a cluster's pods in order.
releases:
  lookalike:
    chart: {name: psmdb-audit-operator}
    namespace: audit
  operator:
    chart: {name: psmdb-operator}
    namespace: percona
manifests:
  cluster:
    apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDB
    metadata: {name: main, namespace: shop}
order:
- [cluster, operator]
never:
- [cluster, lookalike]
