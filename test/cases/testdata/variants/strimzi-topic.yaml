story: A user and a connector carry the same label, which means a different kind for each.
manifests:
  kafka:
    apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {name: events, namespace: streams}
  connect:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaConnect
    metadata: {name: sinks, namespace: streams}
    spec: {bootstrapServers: 'events-kafka-bootstrap:9092'}
  user:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaUser
    metadata: {name: web, namespace: streams, labels: {strimzi.io/cluster: events}}
  connector:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaConnector
    metadata: {name: archive, namespace: streams, labels: {strimzi.io/cluster: sinks}}
order:
- [user, kafka]
- [connector, connect]
---
story: An operator that the catalog does not know names the parent in a label of its own domain.
manifests:
  cluster:
    apiVersion: queues.example.org/v1
    kind: Cluster
    metadata: {name: events, namespace: streams}
  other:
    apiVersion: queues.example.org/v1
    kind: Cluster
    metadata: {name: audit, namespace: streams}
  topic:
    apiVersion: queues.example.org/v1
    kind: Topic
    metadata: {name: payments, namespace: streams, labels: {queues.example.org/cluster: events}}
order:
- [topic, cluster]
never:
- [topic, other]
---
story: Another vendor's topic names its cluster in a reference.
releases:
  operator:
    chart: {name: operator}
    namespace: redpanda
manifests:
  cluster:
    apiVersion: cluster.redpanda.com/v1alpha2
    kind: Redpanda
    metadata: {name: events, namespace: streams}
  topic:
    apiVersion: cluster.redpanda.com/v1alpha2
    kind: Topic
    metadata: {name: payments, namespace: streams}
    spec: {cluster: {clusterRef: {name: events}}}
order:
- [topic, cluster]
