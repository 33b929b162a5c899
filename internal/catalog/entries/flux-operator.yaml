title: the Flux Operator
source:
- https://github.com/controlplaneio-fluxcd/flux-operator/tree/17c6aeaddd
- https://github.com/controlplaneio-fluxcd/charts/tree/fc87d3b3f5
apis: [fluxcd.controlplane.io]
charts: [flux-operator]
packages: [flux-operator]
images: [flux-operator]
deletion:
  outcomes:
  - {match: [ResourceSet], then: Destroyed}
---
story: Deleting a FluxInstance strips the finalizers of Flux's resources, so what they installed would stay.
releases:
  operator:
    chart: {name: flux-operator}
    namespace: flux-system
manifests:
  instance:
    apiVersion: fluxcd.controlplane.io/v1
    kind: FluxInstance
    metadata: {name: flux, namespace: flux-system}
  source:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: fleet, namespace: flux-system}
  apps:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec: {prune: true, sourceRef: {kind: GitRepository, name: fleet}}
order:
- [apps, instance]
- [source, instance]
- [instance, operator]
