title: Argo CD
source:
- https://github.com/argoproj/argo-cd/tree/37ee0097cf
- https://github.com/argoproj/argo-helm/tree/af0a9310ba
apis: [argoproj.io/Application, argoproj.io/ApplicationSet, argoproj.io/AppProject]
charts: [argo-cd]
images: [argoproj/argocd]
serviceAccounts: [argocd-application-controller]
kinds:
- match: [Application]
  cleansUp: deployed resources
  installs:
    name: [spec.source.chart, spec.sources.chart, spec.source.path, spec.sources.path]
    release: '{spec.source.helm.releaseName|spec.sources.helm.releaseName|metadata.name}'
    namespace: '{spec.destination.namespace}'
    values: [spec.source.helm.values, spec.source.helm.valuesObject, spec.sources.helm.values, spec.sources.helm.valuesObject]
    set: [spec.source.helm.parameters, spec.sources.helm.parameters]
    destination: '{spec.destination.server|spec.destination.name}'
    local: ['https://kubernetes.default.svc', in-cluster]
  refers:
  - {field: spec.project, to: [AppProject], anyNamespace: true, need: Access, why: Argo CD deletes an Application's resources only as its project allows}
  - name: '{spec.destination.server|spec.destination.name}'
    to: [core/Secret]
    labelled: argocd.argoproj.io/secret-type
    by: [stringData.name, stringData.server]
    anyNamespace: true
    connects: true
    need: Host
    why: Argo CD reaches this Application's destination with that Secret
  - name: '{spec.destination.server|spec.destination.name}'
    to: ['cluster.*argocd.crossplane.io/Cluster']
    by: [spec.forProvider.name, spec.forProvider.server]
    anyNamespace: true
    connects: true
    need: Host
    why: it is this Application's destination
  - name: '{spec.source.repoURL|spec.sources.repoURL}'
    to: [core/Secret]
    labelled: argocd.argoproj.io/secret-type
    by: [stringData.url]
    anyNamespace: true
    need: Access
    why: Argo CD reads this Application's delete hooks from that repository
- match: [ApplicationSet]
  refers:
  - {field: spec.template.spec.project, to: [AppProject], anyNamespace: true, need: Access, why: Argo CD deletes an Application's resources only as its project allows}
  - name: '{spec.template.spec.destination.server|spec.template.spec.destination.name}'
    to: [core/Secret]
    labelled: argocd.argoproj.io/secret-type
    by: [stringData.name, stringData.server]
    anyNamespace: true
    connects: true
    need: Host
    why: Argo CD reaches its Applications' destination with that Secret
  - {field: spec.generators.clusters.selector, selector: true, to: [core/Secret], labelled: argocd.argoproj.io/secret-type, connects: true, need: Host, why: it makes an Application for that cluster}
- match: [AppProject]
  notReferences: [spec.destinations, spec.sourceNamespaces, spec.clusterResourceWhitelist, spec.namespaceResourceWhitelist]
deletion:
  outcomes:
  - match: [Application]
    field: metadata.finalizers
    is: [resources-finalizer.argocd.argoproj.io, resources-finalizer.argocd.argoproj.io/foreground, resources-finalizer.argocd.argoproj.io/background]
    then: Destroyed
  - {match: [Application], field: metadata.finalizers, then: Orphaned}
  # Even with preserveResourcesOnDeletion, its template may give each Application the finalizer.
  - {match: [ApplicationSet], then: Destroyed}
---
story: An Application cannot be deleted without its project. A chart for another cluster serves nothing here.
releases:
  argo:
    chart: {name: argo-cd}
    namespace: argocd
manifests:
  project:
    apiVersion: argoproj.io/v1alpha1
    kind: AppProject
    metadata: {name: shop, namespace: argocd}
  remote:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: postgres, namespace: argocd, finalizers: [resources-finalizer.argocd.argoproj.io]}
    spec: {project: shop, source: {repoURL: 'https://charts.example.org', chart: cloudnative-pg}, destination: {name: edge}}
  repository:
    apiVersion: v1
    kind: Secret
    metadata: {name: charts, namespace: argocd, labels: {argocd.argoproj.io/secret-type: repository}}
    stringData: {url: 'https://charts.example.org'}
  database:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
order:
- [remote, project]
- [remote, repository]
- [project, argo]
never:
- [database, remote]
