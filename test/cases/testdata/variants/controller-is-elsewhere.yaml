story: cert-manager is not composed here, so no chart serves a Certificate.
releases:
  cart:
    chart: {name: cart}
    namespace: cart
  search:
    chart: {name: search}
    namespace: search
manifests:
  first:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: first, namespace: edge}
    spec: {secretName: first}
  second:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: second, namespace: edge}
    spec: {secretName: second}
most: 0
---
story: Sharing a namespace with a chart does not make that chart a database's operator.
releases:
  cart:
    chart: {name: cart}
    namespace: shop
  search:
    chart: {name: search}
    namespace: shop
manifests:
  database:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
  scaler:
    apiVersion: keda.sh/v1alpha1
    kind: TriggerAuthentication
    metadata: {name: queue, namespace: shop}
most: 0
---
story: Another vendor's operator is composed, and it serves only its own kinds.
releases:
  redis:
    chart: {name: redis-operator}
    namespace: operators
  kafka:
    chart: {name: strimzi-kafka-operator}
    namespace: operators
manifests:
  secret:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: login, namespace: shop}
  route:
    apiVersion: networking.istio.io/v1
    kind: VirtualService
    metadata: {name: web, namespace: shop}
most: 0
