title: Argo Workflows
source:
- https://github.com/argoproj/argo-helm/tree/af0a9310ba
apis: ['argoproj.io/*Workflow*']
charts: [argo-workflows]
images: [workflow-controller]
kinds:
- match: ['argoproj.io/*WorkflowTemplate']
  is: [Plain]
---
story: Argo's projects share one API group, so the kind tells them apart.
releases:
  workflows:
    chart: {name: argo-workflows}
    namespace: argo
  cd:
    chart: {name: argo-cd}
    namespace: argo
manifests:
  build:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: build, namespace: ci}
order:
- [build, workflows]
never:
- [build, cd]
