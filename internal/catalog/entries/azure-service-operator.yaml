title: the Azure Service Operator
source:
- https://github.com/Azure/azure-service-operator/blob/0e5770d37d/docs/hugo/content/guide/annotations.md
- https://github.com/Azure/azure-service-operator/tree/078de89d38/v2/charts/azure-service-operator
- https://github.com/Azure/azure-service-operator/blob/0eb4fc3ffa/docs/hugo/content/guide/authentication/credential-scope.md
apis: ['*.azure.com']
charts: [azure-service-operator]
requires: [cert-manager]
cleansUp: resource in Azure
kinds:
- match: ['*.azure.com']
  refers:
  - {field: 'metadata.annotations[serviceoperator.azure.com/credential-from]', to: [core/Secret], need: Access, why: the operator deletes this in Azure with those credentials}
  - {name: aso-credential, to: [core/Secret], need: Access, why: the operator deletes this in Azure with its namespace's credentials}
  - {field: spec.owner, to: ['*.azure.com'], need: Host, why: it is this resource's parent in Azure}
deletion:
  outcomes:
  - {match: ['*.azure.com'], field: 'metadata.annotations[serviceoperator.azure.com/reconcile-policy]', is: [skip, detach-on-delete], then: Orphaned}
  - {match: ['*.azure.com'], then: Destroyed}
---
story: A resource finds its namespace's credentials by a fixed name.
releases:
  operator:
    chart: {name: azure-service-operator}
    namespace: aso
manifests:
  credentials:
    apiVersion: v1
    kind: Secret
    metadata: {name: aso-credential, namespace: shop}
  group:
    apiVersion: resources.azure.com/v1api20200601
    kind: ResourceGroup
    metadata: {name: main, namespace: shop}
  account:
    apiVersion: storage.azure.com/v1api20230101
    kind: StorageAccount
    metadata: {name: assets, namespace: shop}
    spec: {owner: {name: main}}
order:
- [account, group]
- [group, credentials]
- [group, operator]
