title: the Helm controller of k3s
source:
- https://github.com/k3s-io/helm-controller/tree/21a911f86f
apis: [helm.cattle.io]
kinds:
- match: [HelmChart]
  installs:
    name: [spec.chart]
    namespace: '{spec.targetNamespace|metadata.namespace}'
    values: [spec.values, spec.valuesContent]
deletion:
  outcomes:
  - {match: [HelmChart], then: Destroyed}
---
story: A HelmChart is the operator of what its chart serves.
manifests:
  operator:
    apiVersion: helm.cattle.io/v1
    kind: HelmChart
    metadata: {name: postgres, namespace: kube-system}
    spec: {chart: cloudnative-pg}
  database:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
order:
- [database, operator]
