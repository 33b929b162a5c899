title: tofu-controller
source:
- https://github.com/flux-iac/tofu-controller/tree/4cb9876f84
apis: [infra.contrib.fluxcd.io]
charts: [tofu-controller, tf-controller]
images: [tofu-controller, tf-controller]
requires: [flux]
cleansUp: infrastructure
kinds:
- match: [Terraform]
  writes:
  - {field: spec.writeOutputsToSecret.name}
  refers:
  - {field: spec.dependsOn, to: [Terraform]}
  - {field: spec.serviceAccountName, to: [core/ServiceAccount], need: Access, why: the runner that destroys its infrastructure uses this account}
  - {field: spec.sourceRef, to: [source.toolkit.fluxcd.io], need: Access, why: the controller fetches the source before it lets a Terraform go}
deletion:
  outcomes:
  - {match: [Terraform], field: spec.destroyResourcesOnDeletion, is: [true], then: Destroyed}
  - {match: [Terraform], field: spec.destroyResourcesOnDeletion, then: Orphaned}
  protections:
  # The controller returns before it looks at the deletion.
  - {match: [Terraform], field: spec.suspend, is: [true], lift: false}
---
story: Destroying needs the source, and the outputs that it reads.
releases:
  controller:
    chart: {name: tofu-controller}
    namespace: flux-system
manifests:
  source:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: modules, namespace: infra}
  network:
    apiVersion: infra.contrib.fluxcd.io/v1alpha2
    kind: Terraform
    metadata: {name: network, namespace: infra}
    spec: {sourceRef: {kind: GitRepository, name: modules}, writeOutputsToSecret: {name: ids}}
  servers:
    apiVersion: infra.contrib.fluxcd.io/v1alpha2
    kind: Terraform
    metadata: {name: servers, namespace: infra}
    spec: {sourceRef: {kind: GitRepository, name: modules}, varsFrom: [{kind: Secret, name: ids}]}
order:
- [servers, network]
- [network, source]
- [network, controller]
