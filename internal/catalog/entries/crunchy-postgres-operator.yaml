title: Crunchy's Postgres operator
source:
- https://github.com/CrunchyData/postgres-operator/tree/0fbac3062d
- https://github.com/CrunchyData/postgres-operator-examples/tree/bf03957b96
apis: [postgres-operator.crunchydata.com]
charts: [pgo]
images: [crunchydata/postgres-operator]
kinds:
- match: [PostgresCluster]
  is: [Server]
  creates: [Storage]
  writes:
  - {name: '{metadata.name}-pguser-{spec.users.name|metadata.name}'}
deletion:
  outcomes:
  - {match: [PostgresCluster], then: Destroyed}
---
story: The operator's finalizer stops a cluster's instances in order.
releases:
  operator:
    chart: {name: pgo}
    namespace: postgres
manifests:
  cluster:
    apiVersion: postgres-operator.crunchydata.com/v1beta1
    kind: PostgresCluster
    metadata: {name: main, namespace: shop}
  web:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec: {template: {spec: {containers: [{name: main, envFrom: [{secretRef: {name: main-pguser-main}}]}]}}}
order:
- [web, cluster]
- [cluster, operator]
