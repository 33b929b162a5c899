title: Contour
source:
- https://github.com/projectcontour/helm-charts/tree/e1387cdb16
apis: [projectcontour.io]
charts: [contour]
images: [projectcontour/contour]
classes: [contour]
creates: [LoadBalancer]
kinds:
- match: [projectcontour.io]
  is: [Plain]
---
story: The chart's proxy is a Service of type LoadBalancer.
releases:
  contour:
    chart: {name: contour}
    namespace: ingress
  balancers:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
order:
- [contour, balancers]
