title: the RabbitMQ topology operator
source:
- https://github.com/rabbitmq/messaging-topology-operator/tree/e736e2df95
- https://github.com/bitnami/charts/blob/003925208c/bitnami/rabbitmq-cluster-operator/Chart.yaml
apis: [rabbitmq.com/Binding, rabbitmq.com/Exchange, rabbitmq.com/Federation, 'rabbitmq.com/*Permission', 'rabbitmq.com/*Policy', rabbitmq.com/Queue,
  rabbitmq.com/SchemaReplication, rabbitmq.com/Shovel, rabbitmq.com/SuperStream, rabbitmq.com/User, rabbitmq.com/Vhost]
# Bitnami's chart of the cluster operator has this one too.
charts: [rabbitmq-cluster-operator]
images: [messaging-topology-operator]
kinds:
- match: [rabbitmq.com]
  except: [RabbitmqCluster]
  refers:
  - {field: spec.rabbitmqClusterReference, to: [RabbitmqCluster], need: Host, why: the operator deletes this through that cluster's API}
  - {field: spec.vhost, to: [Vhost], by: [spec.name], need: Host, why: the virtual host contains it}
- match: [Permission, TopicPermission]
  refers:
  - {field: spec.userReference, to: [User], need: Access, why: the operator reads the user's name from it to revoke this permission}
- match: [User]
  writes:
  - {name: '{metadata.name}-user-credentials'}
deletion:
  outcomes:
  - {match: [Queue, Vhost], field: spec.deletionPolicy, is: [retain], then: Orphaned}
  - {match: [Queue, Vhost, SuperStream], then: Destroyed}
---
story: A queue names its virtual host by the name that it has in RabbitMQ.
manifests:
  cluster:
    apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: bus, namespace: shop}
  host:
    apiVersion: rabbitmq.com/v1beta1
    kind: Vhost
    metadata: {name: first, namespace: shop}
    spec: {name: orders, rabbitmqClusterReference: {name: bus}}
  queue:
    apiVersion: rabbitmq.com/v1beta1
    kind: Queue
    metadata: {name: paid, namespace: shop}
    spec: {name: paid, vhost: orders, rabbitmqClusterReference: {name: bus}}
order:
- [queue, host]
- [host, cluster]
