title: the Argo CD applications chart
source:
- https://github.com/argoproj/argo-helm/tree/af0a9310ba
charts: [argocd-apps]
requires: [argo-cd]
---
story: The chart holds Applications, whose finalizers Argo CD removes.
releases:
  argo:
    chart: {name: argo-cd}
    namespace: argocd
  apps:
    chart: {name: argocd-apps}
    namespace: argocd
order:
- [apps, argo]
