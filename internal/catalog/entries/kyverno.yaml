title: Kyverno
source:
- https://github.com/kyverno/kyverno/tree/111e07bbec
apis: [kyverno.io, policies.kyverno.io]
charts: [kyverno]
images: [kyverno/kyverno]
kinds:
# A policy describes other resources, and uses none of them.
- match: [kyverno.io, policies.kyverno.io]
  is: [Plain]
  notReferences: [spec]
---
story: The chart takes its CRDs with it. What a policy matches is not what it uses.
desired:
  policy:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: policy}
    spec:
      providerConfigRef: {name: target}
      forProvider:
        manifest:
          apiVersion: kyverno.io/v1
          kind: ClusterPolicy
          metadata: {name: labels}
          spec: {rules: [{name: team, match: {any: [{resources: {kind: Cluster, name: orders, namespace: shop}}]}}]}
  database:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: database}
    spec:
      providerConfigRef: {name: target}
      forProvider: {manifest: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: orders, namespace: shop}}}
releases:
  kyverno:
    chart: {name: kyverno}
    namespace: kyverno
order:
- [policy, kyverno]
never:
- [policy, database]
