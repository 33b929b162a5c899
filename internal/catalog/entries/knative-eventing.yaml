title: Knative Eventing
source:
- https://github.com/knative/operator/tree/b4f2c2549c
apis: [eventing.knative.dev, messaging.knative.dev, sources.knative.dev, flows.knative.dev, sinks.knative.dev]
installedBy: [operator.knative.dev/KnativeEventing]
kinds:
- match: [Trigger]
  refers:
  - {field: spec.broker, to: [Broker], need: Host, why: the broker delivers for this trigger}
---
story: Knative's own controllers are installed by a custom resource.
manifests:
  eventing:
    apiVersion: operator.knative.dev/v1beta1
    kind: KnativeEventing
    metadata: {name: main, namespace: knative-eventing}
  broker:
    apiVersion: eventing.knative.dev/v1
    kind: Broker
    metadata: {name: default, namespace: shop}
  trigger:
    apiVersion: eventing.knative.dev/v1
    kind: Trigger
    metadata: {name: paid, namespace: shop}
    spec: {broker: default}
order:
- [trigger, broker]
- [broker, eventing]
