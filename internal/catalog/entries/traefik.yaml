title: Traefik
source:
- https://github.com/traefik/traefik-helm-chart/tree/a8a66d0098
apis: [traefik.io, traefik.containo.us, hub.traefik.io]
charts: [traefik]
crdCharts: [traefik-crds]
images: [traefik]
classes: [traefik, traefik.io/ingress-controller, traefik.io/gateway-controller]
classValues: [ingressClass.name, gatewayClass.name]
creates: [LoadBalancer]
kinds:
- match: [traefik.io, traefik.containo.us]
  is: [Plain]
---
story: The chart makes a Service of type LoadBalancer, though its values do not say so.
releases:
  traefik:
    chart: {name: traefik}
    namespace: ingress
  balancers:
    chart: {name: hcloud-cloud-controller-manager}
    namespace: kube-system
order:
- [traefik, balancers]
