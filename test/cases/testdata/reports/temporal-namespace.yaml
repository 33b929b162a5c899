source: alexandrevilain/temporal-operator 552
story: A Temporal namespace is deleted through its cluster, which needs its database.
releases:
  operator:
    chart: {name: temporal-operator}
    namespace: temporal-system
manifests:
  database:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: store, namespace: flows}
  cluster:
    apiVersion: temporal.io/v1beta1
    kind: TemporalCluster
    metadata: {name: main, namespace: flows}
    spec: {persistence: {defaultStore: {sql: {connectAddr: 'store-rw:5432'}, passwordSecretRef: {name: store-app, key: password}}}}
  space:
    apiVersion: temporal.io/v1beta1
    kind: TemporalNamespace
    metadata: {name: orders, namespace: flows}
    spec: {clusterRef: {name: main}}
order:
- [space, cluster]
- [cluster, database]
- [cluster, operator]
