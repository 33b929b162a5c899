title: the ClickHouse operator
source:
- https://github.com/Altinity/clickhouse-operator/tree/50e8d04906
apis: [clickhouse.altinity.com, clickhouse-keeper.altinity.com]
charts: [altinity-clickhouse-operator]
images: [altinity/clickhouse-operator]
kinds:
- match: [ClickHouseInstallationTemplate, ClickHouseOperatorConfiguration]
  is: [Plain]
deletion:
  outcomes:
  - {match: [ClickHouseInstallation, ClickHouseKeeperInstallation], then: Destroyed}
---
story: An installation keeps its finalizer if the operator goes first.
releases:
  lookalike:
    chart: {name: altinity-clickhouse-audit-operator}
    namespace: audit
  operator:
    chart: {name: altinity-clickhouse-operator}
    namespace: clickhouse
manifests:
  installation:
    apiVersion: clickhouse.altinity.com/v1
    kind: ClickHouseInstallation
    metadata: {name: events, namespace: shop}
order:
- [installation, operator]
never:
- [installation, lookalike]
