title: the Gateway API's CRDs
source:
- https://github.com/kubernetes-sigs/gateway-api/tree/4564255ac2
crds: [gateway.networking.k8s.io]
# The project has no chart of its own. These are the names that its users give theirs.
crdCharts: [gateway-api, gateway-api-crds]
---
story: The CRDs have no pods, so they do not need the network that is built on them.
releases:
  definitions: {chart: {name: gateway-api}, namespace: kube-system}
  network: {chart: {name: cilium}, namespace: kube-system}
manifests:
  gateway:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: edge, namespace: shop}
    spec: {gatewayClassName: cilium}
order:
- [gateway, definitions]
- [gateway, network]
never:
- [definitions, network]
