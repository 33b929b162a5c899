story: The cluster is of a kind that the catalog does not know, and its Secret starts with its name.
desired:
  cluster:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: cluster}
    spec:
      providerConfigRef: {name: hub}
      forProvider: {manifest: {apiVersion: k0smotron.io/v1beta1, kind: Cluster, metadata: {name: edge, namespace: tenants}}}
  bridge:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: bridge}
    spec:
      providerConfigRef: {name: hub}
      forProvider: {manifest: {apiVersion: v1, kind: Secret, metadata: {name: edge-kubeconfig, namespace: tenants}}}
      managementPolicies: [Observe]
      connectionDetails:
      - apiVersion: v1
        kind: Secret
        name: edge-kubeconfig
        namespace: tenants
        fieldPath: data.value
        toConnectionSecretKey: kubeconfig
      writeConnectionSecretToRef: {name: kubeconfig, namespace: ops}
  helm-config:
    apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  kube-config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
releases:
  app:
    chart: {name: storefront}
    namespace: shop
order:
- [app, bridge]
- [app, cluster]
---
story: The Object of the cluster relays the kubeconfig itself.
desired:
  cluster:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: cluster}
    spec:
      providerConfigRef: {name: hub}
      forProvider:
        manifest: {apiVersion: core.gardener.cloud/v1beta1, kind: Shoot, metadata: {name: edge, namespace: garden-shop}}
      connectionDetails:
      - apiVersion: v1
        kind: Secret
        name: edge.kubeconfig
        namespace: garden-shop
        fieldPath: data.kubeconfig
        toConnectionSecretKey: kubeconfig
      writeConnectionSecretToRef: {name: kubeconfig, namespace: ops}
  helm-config:
    apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  kube-config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
releases:
  app:
    chart: {name: storefront}
    namespace: shop
order:
- [app, cluster]
---
story: Nothing leads from the relayed kubeconfig to a cluster, so the condition says so.
desired:
  cluster:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: cluster}
    spec:
      providerConfigRef: {name: hub}
      forProvider: {manifest: {apiVersion: clusters.example.org/v1, kind: Site, metadata: {name: north, namespace: tenants}}}
  bridge:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: bridge}
    spec:
      providerConfigRef: {name: hub}
      forProvider: {manifest: {apiVersion: v1, kind: Secret, metadata: {name: access, namespace: vault}}}
      managementPolicies: [Observe]
      connectionDetails:
      - {apiVersion: v1, kind: Secret, name: access, namespace: vault, fieldPath: data.value, toConnectionSecretKey: kubeconfig}
      writeConnectionSecretToRef: {name: kubeconfig, namespace: ops}
  helm-config:
    apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  kube-config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
releases:
  app:
    chart: {name: storefront}
    namespace: shop
order:
- [app, bridge]
says: [Unprotected]
