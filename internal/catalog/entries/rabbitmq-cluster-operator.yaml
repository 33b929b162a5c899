title: the RabbitMQ cluster operator
source:
- https://github.com/rabbitmq/cluster-operator/tree/06cda8e8e1
- https://github.com/bitnami/charts/blob/003925208c/bitnami/rabbitmq-cluster-operator/Chart.yaml
apis: [rabbitmq.com/RabbitmqCluster]
charts: [rabbitmq-cluster-operator]
packages: [rabbitmq-cluster-operator]
images: [cluster-operator]
kinds:
- match: [RabbitmqCluster]
  is: [Server]
  creates: [Storage]
  writes:
  - {name: '{metadata.name}-default-user'}
deletion:
  outcomes:
  - {match: [RabbitmqCluster], then: Destroyed}
---
story: The operator has a finalizer on each cluster.
releases:
  lookalike:
    chart: {name: rabbitmq-cluster-audit-operator}
    namespace: audit
  operator:
    chart: {name: rabbitmq-cluster-operator}
    namespace: rabbitmq-system
manifests:
  cluster:
    apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: bus, namespace: shop}
order:
- [cluster, operator]
never:
- [cluster, lookalike]
