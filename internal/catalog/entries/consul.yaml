title: Consul
source:
- https://github.com/hashicorp/consul-k8s/tree/a507b1d1e3
apis: [consul.hashicorp.com]
charts: [consul]
images: [consul-k8s-control-plane]
classes: [consul, consul.hashicorp.com/gateway-controller]
cleansUp: entry in Consul
---
story: The controller has a finalizer on each configuration entry.
releases:
  lookalike:
    chart: {name: consul-audit-operator}
    namespace: audit
  consul:
    chart: {name: consul}
    namespace: consul
manifests:
  defaults:
    apiVersion: consul.hashicorp.com/v1alpha1
    kind: ServiceDefaults
    metadata: {name: web, namespace: shop}
order:
- [defaults, consul]
never:
- [defaults, lookalike]
