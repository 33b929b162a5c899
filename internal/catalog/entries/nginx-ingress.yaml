title: the NGINX Ingress Controller
source:
- https://github.com/nginx/kubernetes-ingress/tree/0eb3072d14
apis: [k8s.nginx.org]
charts: [nginx-ingress]
images: [nginx/nginx-ingress]
classes: [nginx, nginx.org/ingress-controller]
classValues: [controller.ingressClass.name]
creates: [LoadBalancer]
kinds:
- match: [k8s.nginx.org]
  is: [Plain]
---
story: The chart makes a Service of type LoadBalancer, though its values do not say so.
releases:
  nginx:
    chart: {name: nginx-ingress}
    namespace: ingress
  balancers:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
order:
- [nginx, balancers]
