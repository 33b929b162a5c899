source: movetokube/postgres-operator 118
story: A user's finalizer looks up the resource of its database, which has gone first.
releases:
  operator:
    chart: {name: ext-postgres-operator}
    namespace: operators
manifests:
  database:
    apiVersion: db.movetokube.com/v1alpha1
    kind: Postgres
    metadata: {name: orders, namespace: shop}
    spec: {database: orders-prod}
  user:
    apiVersion: db.movetokube.com/v1alpha1
    kind: PostgresUser
    metadata: {name: writer, namespace: shop}
    spec: {role: writer, database: orders, secretName: login}
order:
- [user, database]
- [database, operator]
