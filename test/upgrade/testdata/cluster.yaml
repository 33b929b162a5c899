reason: Every Usage is needed, and stays as it is.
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
  app:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: demo-app}
    spec:
      providerConfigRef: {name: demo-config}
      forProvider:
        manifest:
          apiVersion: v1
          kind: ConfigMap
          metadata: {name: settings, namespace: default}
kept:
- app -> config
- cluster -> network
- config -> cluster
