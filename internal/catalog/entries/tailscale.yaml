title: the Tailscale operator
source:
- https://github.com/tailscale/tailscale/tree/de9ec7ee25
apis: [tailscale.com]
charts: [tailscale-operator]
images: [tailscale/k8s-operator]
classes: [tailscale, tailscale.com/ts-ingress]
annotations: [tailscale.com/]
cleansUp: device in the tailnet
---
story: An annotation alone makes the operator put its finalizer on a Service.
releases:
  operator:
    chart: {name: tailscale-operator}
    namespace: tailscale
manifests:
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: admin, namespace: shop, annotations: {tailscale.com/expose: 'true'}}
  ingress:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, namespace: shop}
    spec: {ingressClassName: tailscale}
order:
- [service, operator]
- [ingress, operator]
