source: crossplane-contrib/provider-sql 54
story: A role's password Secret goes first, and the provider fails before it drops the role.
desired:
  password:
    apiVersion: v1
    kind: Secret
    metadata: {name: web-password, namespace: shop}
  role:
    apiVersion: postgresql.sql.crossplane.io/v1alpha1
    kind: Role
    metadata: {name: web}
    spec: {forProvider: {passwordSecretRef: {name: web-password, namespace: shop, key: password}}}
  database:
    apiVersion: postgresql.sql.crossplane.io/v1alpha1
    kind: Database
    metadata: {name: orders}
    spec: {forProvider: {owner: web}}
resolved:
  role:
    metadata: {annotations: {crossplane.io/external-name: web}}
order:
- [role, password]
- [database, role]
