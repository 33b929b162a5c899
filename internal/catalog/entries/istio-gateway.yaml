title: Istio's gateway
source:
- https://github.com/istio/istio/tree/86c9f01fd7
charts: [gateway, istio-ingress]
requires: [istio]
creates: [LoadBalancer]
---
story: The chart makes a Service of type LoadBalancer, and pods that istiod completes.
releases:
  istiod:
    chart: {name: istiod}
    namespace: istio-system
  gateway:
    chart: {name: gateway}
    namespace: istio-ingress
  balancers:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
order:
- [gateway, istiod]
- [gateway, balancers]
