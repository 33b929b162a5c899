title: the Vault Secrets Operator
source:
- https://github.com/hashicorp/vault-secrets-operator/tree/9b840a5a0c
apis: [secrets.hashicorp.com]
charts: [vault-secrets-operator]
packages: [vault-secrets-operator]
images: [vault-secrets-operator]
kinds:
- match: [VaultStaticSecret, VaultDynamicSecret, VaultPKISecret]
  writes:
  - {field: spec.destination.name, if: spec.destination.create}
  refers:
  - {field: spec.vaultAuthRef, to: [VaultAuth], need: Access, why: the operator logs in to Vault with it to revoke what it issued}
- match: [VaultAuth]
  refers:
  - {field: spec.vaultConnectionRef, to: [VaultConnection], need: Access, why: it says where Vault is, connects: true}
  - {field: spec.kubernetes.serviceAccount, to: [core/ServiceAccount], need: Access, why: the operator logs in to Vault as this account}
---
story: A lease is revoked by logging in to Vault.
releases:
  operator:
    chart: {name: vault-secrets-operator}
    namespace: vso
manifests:
  account:
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: reader, namespace: shop}
  connection:
    apiVersion: secrets.hashicorp.com/v1beta1
    kind: VaultConnection
    metadata: {name: main, namespace: shop}
  auth:
    apiVersion: secrets.hashicorp.com/v1beta1
    kind: VaultAuth
    metadata: {name: login, namespace: shop}
    spec: {vaultConnectionRef: main, kubernetes: {serviceAccount: reader}}
  lease:
    apiVersion: secrets.hashicorp.com/v1beta1
    kind: VaultDynamicSecret
    metadata: {name: db, namespace: shop}
    spec: {vaultAuthRef: login, revoke: true}
order:
- [lease, auth]
- [lease, connection]
- [lease, account]
- [lease, operator]
