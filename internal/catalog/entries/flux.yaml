title: Flux
source:
- https://github.com/fluxcd/helm-controller/tree/0f61a8607a
- https://github.com/fluxcd/kustomize-controller/tree/186fb3b291
- https://github.com/fluxcd-community/helm-charts/tree/82a385b005
- https://github.com/controlplaneio-fluxcd/charts/tree/fc87d3b3f5
apis: ['*.toolkit.fluxcd.io', source.extensions.fluxcd.io]
charts: [flux2, flux-instance]
installedBy: [fluxcd.controlplane.io/FluxInstance]
requires: [flux-operator]
kinds:
- match: [HelmRelease, Kustomization]
  cleansUp: installed resources
  refers:
  - {field: spec.serviceAccountName, to: [core/ServiceAccount], need: Access, why: Flux acts as this account to delete what it installed}
  - {field: spec.kubeConfig.secretRef, to: [core/Secret], connects: true, need: Access, why: Flux reaches the cluster with this kubeconfig to delete what it installed}
- match: [HelmRelease]
  installs:
    name: [spec.chart.spec.chart, spec.chartRef.name]
    release: '{spec.releaseName|metadata.name}'
    namespace: '{spec.targetNamespace|metadata.namespace}'
    values: [spec.values]
    kubeconfig: spec.kubeConfig.secretRef
  refers:
  - {field: spec.dependsOn, to: [HelmRelease]}
- match: [Kustomization]
  refers:
  - {field: spec.dependsOn, to: [Kustomization]}
deletion:
  outcomes:
  - {match: [HelmRelease, Kustomization], field: spec.suspend, is: [true], then: Orphaned}
  # Helm deletes the release's manifests, claims included, even where deletionPropagation is orphan.
  - {match: [HelmRelease], then: Destroyed}
  - {match: [Kustomization], field: spec.deletionPolicy, is: [Orphan], then: Orphaned}
  - {match: [Kustomization], field: spec.deletionPolicy, is: [Delete, WaitForTermination], then: Destroyed}
  - {match: [Kustomization], field: spec.prune, is: [true], then: Destroyed}
  - {match: [Kustomization], field: spec.prune, then: Orphaned}
---
story: A HelmRelease needs Flux, and is itself the operator of what its chart serves.
releases:
  flux:
    chart: {name: flux2}
    namespace: flux-system
manifests:
  source:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata: {name: cnpg, namespace: flux-system}
  operator:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: postgres, namespace: flux-system}
    spec: {chart: {spec: {chart: cloudnative-pg, sourceRef: {kind: HelmRepository, name: cnpg}}}}
  database:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
order:
- [database, operator]
- [operator, flux]
- [source, flux]
