reason: >-
  The Objects reached their ProviderConfig only through their Namespace. Those
  Usages prevent nothing, but each Object needs one of its own before they go.
desired:
  cluster:
    apiVersion: container.gcp.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: demo-cluster}
    spec:
      forProvider: {location: europe-west1, networkRef: {name: demo-network}}
      writeConnectionSecretToRef: {namespace: crossplane-system, name: demo-kubeconfig}
  network:
    apiVersion: compute.gcp.upbound.io/v1beta1
    kind: Network
    metadata: {name: demo-network}
    spec:
      forProvider: {autoCreateSubnetworks: true}
  config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: demo-config}
    spec:
      credentials:
        source: Secret
        secretRef: {namespace: crossplane-system, name: demo-kubeconfig, key: kubeconfig}
  namespace:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: demo-namespace}
    spec:
      providerConfigRef: {name: demo-config}
      forProvider:
        manifest:
          apiVersion: v1
          kind: Namespace
          metadata: {name: shop}
  settings:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: demo-settings}
    spec:
      providerConfigRef: {name: demo-config}
      forProvider:
        manifest:
          apiVersion: v1
          kind: ConfigMap
          metadata: {name: settings, namespace: shop}
  account:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: demo-account}
    spec:
      providerConfigRef: {name: demo-config}
      forProvider:
        manifest:
          apiVersion: v1
          kind: ServiceAccount
          metadata: {name: web, namespace: shop}
  web:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: demo-web}
    spec:
      providerConfigRef: {name: demo-config}
      forProvider:
        manifest:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web, namespace: shop}
          spec:
            template:
              spec:
                serviceAccountName: web
                containers:
                - name: main
                  image: registry.example.org/web
                  envFrom: [{configMapRef: {name: settings}}]
kept:
- cluster -> network
- config -> cluster
- namespace -> config
needed:
- account -> config
- settings -> config
- web -> config
