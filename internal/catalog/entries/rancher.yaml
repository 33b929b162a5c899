title: Rancher
source:
- https://github.com/rancher/rancher/tree/59bd052e44
apis: [provisioning.cattle.io, management.cattle.io, rke.cattle.io, rke-machine-config.cattle.io, catalog.cattle.io, fleet.cattle.io]
charts: [rancher]
images: [rancher/rancher]
# Its chart has an Issuer.
requires: [cert-manager]
kinds:
- match: [provisioning.cattle.io/Cluster]
  is: [Server]
  cleansUp: machines
  writes:
  - {name: '{metadata.name}-kubeconfig'}
  refers:
  - {field: spec.rkeConfig.machinePools.machineConfigRef, to: [rke-machine-config.cattle.io]}
deletion:
  outcomes:
  - {match: [provisioning.cattle.io/Cluster], then: Destroyed}
---
story: Rancher deletes a cluster's machines, and writes its kubeconfig. Its own chart needs cert-manager.
desired:
  cluster:
    apiVersion: provisioning.cattle.io/v1
    kind: Cluster
    metadata: {name: edge, namespace: fleet-default}
  config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: edge}
    spec: {credentials: {source: Secret, secretRef: {name: edge-kubeconfig, namespace: fleet-default, key: value}}}
  namespace:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: namespace}
    spec: {providerConfigRef: {name: edge}, forProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {name: apps}}}}
releases:
  lookalike:
    chart: {name: rancher-audit-operator}
    namespace: audit
  rancher:
    chart: {name: rancher}
    namespace: cattle-system
  certificates:
    chart: {name: cert-manager}
    namespace: cert-manager
order:
- [namespace, cluster]
- [cluster, rancher]
- [rancher, certificates]
never:
- [cluster, lookalike]
