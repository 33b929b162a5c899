title: Linkerd
source:
- https://github.com/linkerd/linkerd2/tree/b24cd40598
apis: [linkerd.io, policy.linkerd.io, workload.linkerd.io]
charts: [linkerd-control-plane]
crdCharts: [linkerd-crds]
images: [linkerd/controller]
kinds:
- match: [linkerd.io, '*.linkerd.io']
  is: [Plain]
---
story: The control plane and the policies both need the chart of CRDs.
desired:
  server:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: server}
    spec:
      providerConfigRef: {name: target}
      forProvider: {manifest: {apiVersion: policy.linkerd.io/v1beta3, kind: Server, metadata: {name: web, namespace: shop}}}
releases:
  lookalike:
    chart: {name: linkerd-crds-audit-operator}
    namespace: audit
  crds:
    chart: {name: linkerd-crds}
    namespace: linkerd
  linkerd:
    chart: {name: linkerd-control-plane}
    namespace: linkerd
order:
- [linkerd, crds]
- [server, crds]
never:
- [server, lookalike]
