title: Cilium
source:
- https://github.com/cilium/cilium/tree/02515d1e12/install/kubernetes/cilium/templates
apis: [cilium.io]
charts: [cilium]
classes: [cilium, cilium.io/ingress-controller, io.cilium/gateway-controller]
network: true
kinds:
- match: [Cilium*Policy]
  is: [Plain]
---
story: An operator whose pods have lost their network cannot finish its clean-up.
releases:
  cilium:
    chart: {name: cilium}
    namespace: kube-system
  operator:
    chart: {name: cloudnative-pg}
    namespace: cnpg-system
manifests:
  database:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
order:
- [database, cilium]
- [operator, cilium]
