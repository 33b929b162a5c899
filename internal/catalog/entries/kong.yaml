title: Kong
source:
- https://github.com/Kong/charts/tree/e76b80031a
apis: [configuration.konghq.com]
charts: [kong]
images: [kong/kubernetes-ingress-controller]
classes: [kong, ingress-controllers.konghq.com/kong, konghq.com/kic-gateway-controller]
classValues: [ingressController.ingressClass]
creates: [LoadBalancer]
---
story: The proxy is a Service of type LoadBalancer.
releases:
  kong:
    chart: {name: kong}
    namespace: ingress
  balancers:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
manifests:
  consumer:
    apiVersion: configuration.konghq.com/v1
    kind: KongConsumer
    metadata: {name: mobile, namespace: shop}
    username: mobile
order:
- [kong, balancers]
- [consumer, kong]
