title: provider-kubernetes
source:
- https://github.com/crossplane-contrib/provider-kubernetes/tree/350ef9acf9
kinds:
- match: [kubernetes.m.crossplane.io/ProviderConfig]
  is: [OwnSecretNamespace]
---
story: A namespaced ProviderConfig reads the Secret in the namespace that it names, and not its namesake beside it.
desired:
  config:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: east, namespace: team}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: east, key: value}}}
  meant: {apiVersion: v1, kind: Secret, metadata: {name: kubeconfig, namespace: east}}
  namesake: {apiVersion: v1, kind: Secret, metadata: {name: kubeconfig, namespace: team}}
order:
- [config, meant]
never:
- [config, namesake]
