title: the Percona XtraDB operator
source:
- https://github.com/percona/percona-helm-charts/tree/3df2bb5588
apis: [pxc.percona.com]
charts: [pxc-operator]
images: [percona-xtradb-cluster-operator]
deletion:
  outcomes:
  - {match: [PerconaXtraDBCluster], then: Destroyed}
---
story: The operator's finalizer stops a cluster's pods in order.
releases:
  lookalike:
    chart: {name: pxc-audit-operator}
    namespace: audit
  operator:
    chart: {name: pxc-operator}
    namespace: percona
  other:
    chart: {name: psmdb-operator}
    namespace: percona
manifests:
  cluster:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {name: main, namespace: shop}
order:
- [cluster, operator]
never:
- [cluster, other]
- [cluster, lookalike]
