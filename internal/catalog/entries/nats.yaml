title: NATS
source:
- https://github.com/nats-io/k8s/tree/957650fba0
charts: [nats]
---
story: The JetStream controller deletes a stream on the NATS server.
releases:
  server:
    chart: {name: nats}
    namespace: nats
  controller:
    chart: {name: nack}
    namespace: nats
order:
- [controller, server]
