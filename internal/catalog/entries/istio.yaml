title: Istio
source:
- https://github.com/istio/istio/tree/86c9f01fd7
apis: [networking.istio.io, security.istio.io, telemetry.istio.io, extensions.istio.io]
charts: [istiod]
crdCharts: [base]
images: [pilot]
classes: [istio, istio-waypoint, istio.io/gateway-controller, istio.io/ingress-controller]
kinds:
- match: ['*.istio.io']
  is: [Plain]
---
story: The CRDs are in a chart that is called only "base".
desired:
  route:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: route}
    spec:
      providerConfigRef: {name: target}
      forProvider: {manifest: {apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: web, namespace: shop}}}
releases:
  base:
    chart: {name: base}
    namespace: istio-system
  istiod:
    chart: {name: istiod}
    namespace: istio-system
order:
- [route, base]
- [istiod, base]
