title: the Operator Lifecycle Manager
source:
- https://github.com/operator-framework/operator-lifecycle-manager/tree/992bb09774
apis: [operators.coreos.com]
charts: [olm]
images: [operator-framework/olm]
kinds:
- match: [Subscription]
  installs:
    name: [spec.name]
    namespace: '{metadata.namespace}'
  refers:
  - {to: [OperatorGroup], need: Access, why: the group gives the operator its namespaces and its rights}
  - {field: spec.source, namespace: '{spec.sourceNamespace}', to: [CatalogSource]}
---
story: A Subscription stands for the operator that it installs.
manifests:
  group:
    apiVersion: operators.coreos.com/v1
    kind: OperatorGroup
    metadata: {name: main, namespace: streams}
  subscription:
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata: {name: kafka, namespace: streams}
    spec: {name: strimzi-kafka-operator, source: community, sourceNamespace: olm}
  kafka:
    apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {name: events, namespace: streams}
order:
- [kafka, subscription]
- [subscription, group]
