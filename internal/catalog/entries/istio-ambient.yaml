title: Istio's node agents
source:
- https://github.com/istio/istio/tree/86c9f01fd7
charts: [ztunnel, cni]
requires: [istio]
---
story: ztunnel gets its configuration and certificates from istiod.
releases:
  istiod:
    chart: {name: istiod}
    namespace: istio-system
  ztunnel:
    chart: {name: ztunnel}
    namespace: istio-system
order:
- [ztunnel, istiod]
