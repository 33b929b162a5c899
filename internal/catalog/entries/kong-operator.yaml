title: the Kong Operator
source:
- https://github.com/Kong/charts/tree/e76b80031a
apis: [gateway-operator.konghq.com, konnect.konghq.com, configuration.konghq.com]
charts: [kong-operator, gateway-operator]
images: [kong-operator, kong/gateway-operator]
classes: [konghq.com/gateway-operator]
---
story: The operator deletes a control plane in Konnect.
releases:
  lookalike:
    chart: {name: konnect-audit-operator}
    namespace: audit
  operator:
    chart: {name: gateway-operator}
    namespace: kong-system
manifests:
  plane:
    apiVersion: konnect.konghq.com/v1alpha1
    kind: KonnectGatewayControlPlane
    metadata: {name: edge, namespace: kong}
order:
- [plane, operator]
never:
- [plane, lookalike]
