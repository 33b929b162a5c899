title: the JetStream controller
source:
- https://github.com/nats-io/nack/tree/f6dad096d5
- https://github.com/nats-io/k8s/tree/957650fba0
apis: [jetstream.nats.io]
charts: [nack]
images: [jetstream-controller]
requires: [nats]
kinds:
- match: [Consumer]
  refers:
  - {field: spec.streamName, to: [Stream], by: [spec.name], need: Host, why: the stream contains this consumer}
- match: [Stream, Consumer, KeyValue, ObjectStore]
  refers:
  - {field: spec.account, to: [Account], need: Access, why: the controller connects with this account}
deletion:
  outcomes:
  - {match: [Stream, KeyValue, ObjectStore], field: spec.preventDelete, is: [true], then: Orphaned}
  - {match: [Stream, KeyValue, ObjectStore], then: Destroyed}
---
story: A consumer is deleted from its stream.
releases:
  controller:
    chart: {name: nack}
    namespace: nats
manifests:
  stream:
    apiVersion: jetstream.nats.io/v1beta2
    kind: Stream
    metadata: {name: first, namespace: shop}
    spec: {name: ORDERS}
  consumer:
    apiVersion: jetstream.nats.io/v1beta2
    kind: Consumer
    metadata: {name: billing, namespace: shop}
    spec: {streamName: ORDERS}
order:
- [consumer, stream]
- [stream, controller]
