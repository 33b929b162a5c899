title: provider-argocd
source:
- https://github.com/crossplane-contrib/provider-argocd/tree/04791d076f
- https://github.com/argoproj/argo-cd/blob/37ee0097cf/server/application/application.go
kinds:
- match: ['*.m.argocd.crossplane.io']
  is: [ConfigByName]
- match: ['applications.*argocd.crossplane.io/Application']
  refers:
  - name: '{spec.forProvider.destination.server|spec.forProvider.destination.name}'
    to: ['cluster.*argocd.crossplane.io/Cluster']
    by: [spec.forProvider.name, spec.forProvider.server]
    need: Host
    why: Argo CD deletes what it deployed from this cluster
deletion:
  outcomes:
  - {match: ['applications.*argocd.crossplane.io/Application'], field: spec.forProvider.deleteCascade, is: [false], then: Orphaned}
---
story: An Application is removed from the cluster that another resource registers.
desired:
  cluster:
    apiVersion: cluster.argocd.crossplane.io/v1alpha1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {name: east}}
  app:
    apiVersion: applications.argocd.crossplane.io/v1alpha1
    kind: Application
    metadata: {name: app}
    spec: {forProvider: {destination: {name: east}}}
order:
- [app, cluster]
