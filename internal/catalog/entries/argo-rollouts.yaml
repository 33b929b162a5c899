title: Argo Rollouts
source:
- https://github.com/argoproj/argo-helm/tree/af0a9310ba
apis: [argoproj.io/Rollout, argoproj.io/Experiment, 'argoproj.io/*Analysis*']
charts: [argo-rollouts]
images: [argo-rollouts]
kinds:
- match: [argoproj.io/Rollout]
  is: [Plain, Workload]
- match: ['argoproj.io/*AnalysisTemplate']
  is: [Plain]
---
story: Argo's projects share one API group, so the kind tells them apart.
desired:
  web:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: web}
    spec:
      providerConfigRef: {name: target}
      forProvider: {manifest: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}}}
releases:
  rollouts:
    chart: {name: argo-rollouts}
    namespace: argo
  cd:
    chart: {name: argo-cd}
    namespace: argo
order:
- [web, rollouts]
never:
- [web, cd]
