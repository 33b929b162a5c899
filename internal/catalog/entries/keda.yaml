title: KEDA
source:
- https://github.com/kedacore/keda/tree/8b4f083ca8
- https://github.com/kedacore/charts/tree/1444d00d90
apis: [keda.sh, eventing.keda.sh]
charts: [keda]
packages: [keda]
images: [kedacore/keda]
kinds:
- match: [ScaledObject]
  refers:
  - {field: spec.scaleTargetRef, to: [apps/Deployment, apps/StatefulSet, argoproj.io/Rollout]}
- match: [ScaledObject, ScaledJob]
  refers:
  - {field: spec.triggers.authenticationRef, to: [TriggerAuthentication, ClusterTriggerAuthentication]}
---
story: Each of KEDA's kinds has a finalizer. A target with no kind is a Deployment.
releases:
  keda:
    chart: {name: keda}
    namespace: keda
manifests:
  worker:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: worker, namespace: shop}
  login:
    apiVersion: keda.sh/v1alpha1
    kind: TriggerAuthentication
    metadata: {name: queue, namespace: shop}
  scaler:
    apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: scale, namespace: shop}
    spec: {scaleTargetRef: {name: worker}, triggers: [{type: rabbitmq, authenticationRef: {name: queue}}]}
order:
- [scaler, worker]
- [scaler, login]
- [login, keda]
