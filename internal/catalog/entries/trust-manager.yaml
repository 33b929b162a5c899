title: trust-manager
source:
- https://github.com/cert-manager/trust-manager/tree/fc1b53ddc2
apis: [trust.cert-manager.io, trust-manager.io]
charts: [trust-manager]
images: [trust-manager]
# Its chart has a Certificate and an Issuer.
requires: [cert-manager]
kinds:
- match: [Bundle, ClusterBundle]
  is: [Plain]
---
story: Helm cannot uninstall a chart that holds a kind which is no longer served.
releases:
  trust:
    chart: {name: trust-manager}
    namespace: cert-manager
  manager:
    chart: {name: cert-manager}
    namespace: cert-manager
order:
- [trust, manager]
