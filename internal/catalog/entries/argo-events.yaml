title: Argo Events
source:
- https://github.com/argoproj/argo-helm/tree/af0a9310ba
apis: [argoproj.io/EventBus, argoproj.io/EventSource, argoproj.io/Sensor]
charts: [argo-events]
images: [argo-events]
---
story: Argo's projects share one API group, so the kind tells them apart.
releases:
  events:
    chart: {name: argo-events}
    namespace: argo
  cd:
    chart: {name: argo-cd}
    namespace: argo
manifests:
  bus:
    apiVersion: argoproj.io/v1alpha1
    kind: EventBus
    metadata: {name: default, namespace: ci}
order:
- [bus, events]
never:
- [bus, cd]
