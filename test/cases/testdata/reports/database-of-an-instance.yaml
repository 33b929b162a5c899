source: GoogleCloudPlatform/elcarro-oracle-operator 262
story: A database names its instance in a plain field, and has the same name.
manifests:
  instance:
    apiVersion: oracle.db.anthosapis.com/v1alpha1
    kind: Instance
    metadata: {name: main, namespace: shop}
  database:
    apiVersion: oracle.db.anthosapis.com/v1alpha1
    kind: Database
    metadata: {name: main, namespace: shop}
    spec: {instance: main, name: orders}
order:
- [database, instance]
