title: Kueue
source:
- https://github.com/kubernetes-sigs/kueue/tree/ff69552e79
apis: [kueue.x-k8s.io]
charts: [kueue]
images: [kueue/kueue]
kinds:
- match: [ClusterQueue]
  refers:
  - {field: spec.resourceGroups.flavors.name, to: [ResourceFlavor], waits: Target}
---
story: Only Kueue takes its resource-in-use finalizer off a queue or a flavor.
releases:
  lookalike:
    chart: {name: kueue-audit-operator}
    namespace: audit
  kueue:
    chart: {name: kueue}
    namespace: kueue-system
manifests:
  flavor:
    apiVersion: kueue.x-k8s.io/v1beta1
    kind: ResourceFlavor
    metadata: {name: spot}
  queue:
    apiVersion: kueue.x-k8s.io/v1beta1
    kind: ClusterQueue
    metadata: {name: batch}
    spec: {resourceGroups: [{flavors: [{name: spot}]}]}
order:
- [queue, kueue]
- [flavor, kueue]
never:
- [flavor, queue]
- [queue, lookalike]
