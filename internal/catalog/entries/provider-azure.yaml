title: the Azure provider
source:
- https://github.com/crossplane-contrib/provider-upjet-azure/tree/a983cb478c/config
- https://github.com/crossplane-contrib/provider-upjet-azure/tree/a983cb478c/package/crds
- https://github.com/kubernetes-sigs/cloud-provider-azure/blob/7b31c76ce2/pkg/consts/consts.go
kinds:
- match: ['*.azure.*']
  writes:
  - {field: spec.forProvider.administratorPasswordSecretRef, if: spec.forProvider.autoGeneratePassword}
- {match: ['*/VirtualNetwork'], aliases: [vnet]}
# AKS gives these to a load balancer, by name.
- match: [core/Service]
  refers:
  - {field: 'metadata.annotations[service.beta.kubernetes.io/azure-pip-name]', to: ['network.azure.*/PublicIP']}
  - {field: 'metadata.annotations[service.beta.kubernetes.io/azure-load-balancer-internal-subnet]', to: ['network.azure.*/Subnet']}
- match: ['network.azure.*/DNSZone', 'network.azure.*/PrivateDNSZone']
  is: [Zone]
- match: ['keyvault.azure.*/AccessPolicy', 'authorization.azure.*/RoleAssignment']
  opens:
  - {to: ['keyvault.azure.*/Vault', 'keyvault.azure.*/Key', 'storage.azure.*/Account', 'appconfiguration.azure.*/Configuration'], why: "the {of} lets the {by} into what it refers to"}
- match: ['network.azure.*/PrivateEndpoint']
  opens:
  - {to: ['keyvault.azure.*/Vault', 'storage.azure.*/Account', 'appconfiguration.azure.*/Configuration', 'synapse.azure.*/Workspace'], why: "the {of} is the path to what the {by} refers to"}
- match: ['synapse.azure.*/FirewallRule', 'storage.azure.*/AccountNetworkRules']
  opens:
  - {to: ['synapse.azure.*/Workspace', 'storage.azure.*/Account'], why: "the {of} lets the provider reach what the {by} is in"}
- match: ['network.azure.*/PrivateDNSZoneVirtualNetworkLink']
  opens:
  - to: ['network.azure.*/PrivateDNSZone']
    for: ['*.azure.*/FlexibleServer', 'containerservice.azure.*/KubernetesCluster', 'network.azure.*/PrivateEndpoint']
    why: "the {by}'s private name resolves only through the {of}"
---
story: A container is deleted through its account's own endpoint, which takes a role.
desired:
  account:
    apiVersion: storage.azure.upbound.io/v1beta1
    kind: Account
    metadata: {name: account}
    spec: {forProvider: {}}
  rights:
    apiVersion: authorization.azure.upbound.io/v1beta1
    kind: RoleAssignment
    metadata: {name: rights}
    spec: {forProvider: {scope: /subscriptions/1/storageAccounts/account}}
  container:
    apiVersion: storage.azure.upbound.io/v1beta1
    kind: Container
    metadata: {name: container}
    spec: {forProvider: {storageAccountNameRef: {name: account}}}
status:
  account: {atProvider: {id: /subscriptions/1/storageAccounts/account}}
order:
- [container, rights]
