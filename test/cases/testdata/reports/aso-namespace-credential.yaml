source: Azure/azure-service-operator 4679
story: A namespace's credentials go before the Azure resources in it, which then cannot be deleted.
manifests:
  namespace:
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
  credentials:
    apiVersion: v1
    kind: Secret
    metadata: {name: team-login, namespace: shop}
  group:
    apiVersion: resources.azure.com/v1api20200601
    kind: ResourceGroup
    metadata: {name: main, namespace: shop, annotations: {serviceoperator.azure.com/credential-from: team-login}}
order:
- [group, credentials]
- [group, namespace]
