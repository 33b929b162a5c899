title: Zalando's Postgres operator
source:
- https://github.com/zalando/postgres-operator/tree/a7aaad0a0b
apis: [acid.zalan.do]
charts: [postgres-operator]
images: [zalando/postgres-operator]
cleansUp: pods, volumes and Secrets
kinds:
- match: [acid.zalan.do/postgresql]
  is: [Server]
  creates: [Storage]
  writes:
  - {name: 'postgres.{metadata.name}.credentials.postgresql.acid.zalan.do'}
deletion:
  outcomes:
  - {match: [acid.zalan.do/postgresql], then: Destroyed}
---
story: The operator itself deletes a cluster's pods and volumes, which have no owner by default.
releases:
  operator:
    chart: {name: postgres-operator}
    namespace: postgres
manifests:
  cluster:
    apiVersion: acid.zalan.do/v1
    kind: postgresql
    metadata: {name: main, namespace: shop}
order:
- [cluster, operator]
