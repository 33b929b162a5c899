title: the Gateway API
source:
- https://github.com/kubernetes-sigs/gateway-api/tree/4564255ac2
kinds:
- match: [gateway.networking.k8s.io/GatewayClass]
  is: [Class]
- match: [gateway.networking.k8s.io/Gateway]
  creates: [LoadBalancer]
  cleansUp: load balancer
  refers:
  - {field: spec.gatewayClassName, to: [gateway.networking.k8s.io/GatewayClass], need: Controller, why: the class tells the controller that this Gateway is its own}
  notReferences: [spec.listeners.allowedRoutes]
- match: [gateway.networking.k8s.io/*Route]
  is: [Plain, Routes]
  refers:
  - {field: spec.parentRefs, to: [gateway.networking.k8s.io/Gateway]}
- match: [gateway.networking.k8s.io/ReferenceGrant, gateway.networking.k8s.io/BackendTLSPolicy]
  is: [Plain]
  notReferences: [spec.from, spec.to]
---
story: A Gateway's controller is the one that its class names, and another deletes the load balancer in front of it.
releases:
  balancers:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
  envoy:
    chart: {name: gateway-helm}
    namespace: envoy-gateway-system
manifests:
  class:
    apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    metadata: {name: public}
    spec: {controllerName: gateway.envoyproxy.io/gatewayclass-controller}
  gateway:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: edge, namespace: shop}
    spec: {gatewayClassName: public}
  route:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: web, namespace: shop}
    spec: {parentRefs: [{name: edge}]}
order:
- [route, gateway]
- [gateway, class]
- [gateway, balancers]
- [class, envoy]
