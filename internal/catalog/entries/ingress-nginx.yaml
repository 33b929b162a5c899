title: ingress-nginx
source:
- https://github.com/kubernetes/ingress-nginx/tree/dbb11b92dd
- https://github.com/bitnami/charts/blob/006430178c/bitnami/nginx-ingress-controller/Chart.yaml
charts: [ingress-nginx, nginx-ingress-controller]
images: [ingress-nginx/controller]
classes: [nginx, k8s.io/ingress-nginx]
classValues: [controller.ingressClassResource.name, controller.ingressClass]
creates: [LoadBalancer]
---
story: The chart makes a Service of type LoadBalancer, though its values do not say so.
releases:
  nginx:
    chart: {name: ingress-nginx}
    namespace: ingress
  balancers:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
order:
- [nginx, balancers]
