title: Strimzi
source:
- https://github.com/strimzi/strimzi-kafka-operator/tree/8541da1e33
apis: [kafka.strimzi.io, core.strimzi.io]
charts: [strimzi-kafka-operator]
packages: [strimzi-kafka-operator]
images: [strimzi/operator]
kinds:
- match: [Kafka]
  is: [Server]
  writes:
  - {name: '{metadata.name}-cluster-ca-cert'}
  - {name: '{metadata.name}-clients-ca-cert'}
- match: [KafkaTopic, KafkaUser, KafkaRebalance]
  refers:
  - {field: 'metadata.labels[strimzi.io/cluster]', to: [Kafka], anyNamespace: true, need: Host, why: the Kafka cluster runs the operator that deletes this}
- match: [KafkaTopic]
  refers:
  - {field: 'metadata.labels[strimzi.io/cluster]', to: [KafkaNodePool], by: ['metadata.labels[strimzi.io/cluster]'], anyNamespace: true, need: Host, why: the pool runs the brokers from which this topic is deleted}
- match: [KafkaUser]
  is: [Plain]
  writes:
  - {name: '{metadata.name}'}
- match: [KafkaConnector]
  refers:
  - {field: 'metadata.labels[strimzi.io/cluster]', to: [KafkaConnect], need: Host, why: that Kafka Connect cluster runs this connector}
deletion:
  outcomes:
  - {match: [KafkaTopic], field: 'metadata.annotations[strimzi.io/managed]', is: ['false'], then: Orphaned}
  - {match: [Kafka, KafkaNodePool, KafkaTopic], then: Destroyed}
---
story: A topic is deleted by its own cluster's topic operator, from brokers that a pool runs.
releases:
  operator:
    chart: {name: strimzi-kafka-operator}
    namespace: streams
manifests:
  kafka:
    apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {name: events, namespace: streams}
  other:
    apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {name: audit, namespace: streams}
  brokers:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaNodePool
    metadata: {name: brokers, namespace: streams, labels: {strimzi.io/cluster: events}}
  topic:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaTopic
    metadata: {name: payments, namespace: streams, labels: {strimzi.io/cluster: events}}
order:
- [topic, kafka]
- [topic, brokers]
- [kafka, operator]
never:
- [topic, other]
