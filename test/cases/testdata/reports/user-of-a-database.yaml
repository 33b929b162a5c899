source: db-operator/db-operator 352
story: A database that is deleted together with its user keeps its finalizer.
releases:
  operator:
    chart: {name: db-operator}
    namespace: db-operator
manifests:
  instance:
    apiVersion: kinda.rocks/v1beta1
    kind: DbInstance
    metadata: {name: main}
  database:
    apiVersion: kinda.rocks/v1beta1
    kind: Database
    metadata: {name: orders, namespace: shop}
    spec: {instance: main, secretName: orders-login}
  user:
    apiVersion: kinda.rocks/v1beta1
    kind: DbUser
    metadata: {name: writer, namespace: shop}
    spec: {databaseRef: orders, secretName: writer-login}
order:
- [user, database]
- [database, instance]
- [database, operator]
