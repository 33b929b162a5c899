title: the virtual cluster
source:
- https://github.com/loft-sh/vcluster/tree/487667546c
charts: [vcluster, vcluster-k8s, vcluster-eks]
writes:
- {name: 'vc-{release}'}
- {field: values.exportKubeConfig.secret}
- {field: values.exportKubeConfig.additionalSecrets}
---
story: The chart is the cluster whose kubeconfig it writes, under any name that its values give.
desired:
  config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: virtual}
    spec: {credentials: {source: Secret, secretRef: {name: admin-access, namespace: team, key: config}}}
  namespace:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: namespace}
    spec: {providerConfigRef: {name: virtual}, forProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {name: apps}}}}
releases:
  team:
    chart: {name: vcluster}
    namespace: team
    values: {exportKubeConfig: {additionalSecrets: [{name: admin-access}]}}
  other:
    chart: {name: storefront}
    namespace: team
order:
- [namespace, team]
never:
- [namespace, other]
