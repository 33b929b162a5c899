title: Envoy Gateway
source:
- https://github.com/envoyproxy/gateway/tree/d32f282942
apis: [gateway.envoyproxy.io]
crds: [gateway.networking.k8s.io, gateway.networking.x-k8s.io]
charts: [gateway-helm]
crdCharts: [gateway-crds-helm]
images: [envoyproxy/gateway]
serviceAccounts: [envoy-gateway]
classes: [gateway.envoyproxy.io/gatewayclass-controller]
classValues: [config.envoyGateway.gateway.controllerName]
cleansUp: proxy and its load balancer
kinds:
- match: [gateway.envoyproxy.io]
  is: [Plain]
---
story: Only the controller takes its finalizer off a GatewayClass.
releases:
  envoy:
    chart: {name: gateway-helm}
    namespace: envoy-gateway-system
manifests:
  class:
    apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    metadata: {name: public}
    spec: {controllerName: gateway.envoyproxy.io/gatewayclass-controller}
order:
- [class, envoy]
