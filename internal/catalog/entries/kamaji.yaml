title: Kamaji
source:
- https://github.com/clastix/kamaji/tree/ddbabd87ed
apis: [kamaji.clastix.io]
charts: [kamaji]
crdCharts: [kamaji-crds]
images: [clastix/kamaji]
kinds:
- match: [TenantControlPlane]
  is: [Server]
  cleansUp: data in its datastore
  writes:
  - {name: '{metadata.name}-admin-kubeconfig'}
  refers:
  - {field: spec.dataStore, to: [DataStore], need: Host, why: Kamaji deletes this control plane's data from that datastore}
deletion:
  outcomes:
  - {match: [TenantControlPlane], then: Destroyed}
---
story: A control plane writes a kubeconfig, and keeps its data in a datastore. A server with a name like the kubeconfig's did not write it.
desired:
  store:
    apiVersion: kamaji.clastix.io/v1alpha1
    kind: DataStore
    metadata: {name: etcd}
  plane:
    apiVersion: kamaji.clastix.io/v1alpha1
    kind: TenantControlPlane
    metadata: {name: shop, namespace: tenants}
    spec: {dataStore: etcd}
  config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: shop}
    spec: {credentials: {source: Secret, secretRef: {name: shop-admin-kubeconfig, namespace: tenants, key: admin.conf}}}
  namespace:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: namespace}
    spec: {providerConfigRef: {name: shop}, forProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {name: apps}}}}
  namesake: {apiVersion: db.acme.example/v1, kind: Server, metadata: {name: shop-admin, namespace: tenants}}
order:
- [namespace, plane]
- [plane, store]
never:
- [namespace, namesake]
