title: MetalLB
source:
- https://github.com/metallb/metallb/tree/7938d3f89b
apis: [metallb.io]
charts: [metallb]
images: [metallb/controller]
# It puts no finalizer on a Service, and an address is nothing to leak.
kinds:
- match: [metallb.io]
  is: [Plain]
---
story: The chart takes its CRDs with it, and an Object cannot be deleted once its kind is unknown.
desired:
  pool:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: pool}
    spec:
      providerConfigRef: {name: target}
      forProvider:
        manifest:
          apiVersion: metallb.io/v1beta1
          kind: IPAddressPool
          metadata: {name: lan, namespace: metallb-system}
          spec: {addresses: [192.0.2.0/24]}
releases:
  lookalike:
    chart: {name: metallb-audit-operator}
    namespace: audit
  metallb:
    chart: {name: metallb}
    namespace: metallb-system
order:
- [pool, metallb]
never:
- [pool, lookalike]
