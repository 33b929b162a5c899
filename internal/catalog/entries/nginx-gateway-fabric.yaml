title: NGINX Gateway Fabric
source:
- https://github.com/nginx/nginx-gateway-fabric/tree/e55bfe3396
apis: [gateway.nginx.org]
charts: [nginx-gateway-fabric]
images: [nginx-gateway-fabric]
classes: [nginx, gateway.nginx.org/nginx-gateway-controller]
classValues: [nginxGateway.gatewayClassName]
creates: [LoadBalancer]
kinds:
- match: [gateway.nginx.org]
  is: [Plain]
---
story: Its gateways are Services of type LoadBalancer.
releases:
  nginx:
    chart: {name: nginx-gateway-fabric}
    namespace: ingress
  balancers:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
order:
- [nginx, balancers]
