title: Fleet
source:
- https://github.com/rancher/fleet/tree/3b2c622ce1
apis: [fleet.cattle.io]
charts: [fleet]
crdCharts: [fleet-crd]
images: [rancher/fleet]
cleansUp: deployed resources
deletion:
  outcomes:
  - {match: [GitRepo], field: spec.keepResources, is: [true], then: Orphaned}
  - {match: [GitRepo, Bundle, HelmOp], then: Destroyed}
---
story: Fleet's finalizer removes what a repository deployed.
releases:
  crds:
    chart: {name: fleet-crd}
    namespace: cattle-fleet-system
  fleet:
    chart: {name: fleet}
    namespace: cattle-fleet-system
manifests:
  repository:
    apiVersion: fleet.cattle.io/v1alpha1
    kind: GitRepo
    metadata: {name: apps, namespace: fleet-local}
order:
- [repository, fleet]
- [fleet, crds]
