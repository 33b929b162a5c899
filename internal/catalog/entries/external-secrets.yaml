title: the External Secrets Operator
source:
- https://github.com/external-secrets/external-secrets/tree/cc5bfbc223
apis: [external-secrets.io, generators.external-secrets.io]
charts: [external-secrets]
packages: [external-secrets-operator]
images: [external-secrets]
kinds:
- match: [ExternalSecret]
  writes:
  - {name: '{spec.target.name|metadata.name}'}
  refers:
  - {field: spec.secretStoreRef, to: [SecretStore, ClusterSecretStore]}
  # These are keys, in the Secret or in the store.
  notReferences: [spec.data.secretKey, spec.data.remoteRef, spec.dataFrom.extract, spec.target]
- match: [ClusterExternalSecret]
  refers:
  - {field: spec.externalSecretSpec.secretStoreRef, to: [ClusterSecretStore]}
  notReferences: [spec.externalSecretName, spec.externalSecretSpec.data.secretKey, spec.externalSecretSpec.data.remoteRef, spec.externalSecretSpec.target]
- match: [PushSecret]
  cleansUp: copy in the secret store
  refers:
  - {field: spec.secretStoreRefs, to: [SecretStore, ClusterSecretStore], need: Access, why: the operator deletes the pushed secret through this store}
  notReferences: [spec.data]
deletion:
  outcomes:
  - {match: [PushSecret], field: spec.deletionPolicy, is: [Delete], then: Destroyed}
  - {match: [PushSecret], field: spec.deletionPolicy, then: Orphaned}
  keepsSecrets:
  - {match: [ExternalSecret], field: spec.target.creationPolicy, is: [Orphan, Merge, CreateOrMerge, None]}
---
story: A pushed secret is deleted through its store, with that store's credentials.
releases:
  lookalike:
    chart: {name: external-secrets-audit-operator}
    namespace: audit
  operator:
    chart: {name: external-secrets}
    namespace: external-secrets
manifests:
  token:
    apiVersion: v1
    kind: Secret
    metadata: {name: vault-token, namespace: shop}
  store:
    apiVersion: external-secrets.io/v1
    kind: SecretStore
    metadata: {name: vault, namespace: shop}
    spec: {provider: {vault: {auth: {tokenSecretRef: {name: vault-token, key: token}}}}}
  push:
    apiVersion: external-secrets.io/v1alpha1
    kind: PushSecret
    metadata: {name: login, namespace: shop}
    spec: {deletionPolicy: Delete, secretStoreRefs: [{name: vault}]}
order:
- [push, store]
- [push, token]
- [push, operator]
never:
- [push, lookalike]
