title: cert-manager
source:
- https://github.com/cert-manager/cert-manager/tree/2d0d7f7f74
apis: [cert-manager.io, acme.cert-manager.io]
charts: [cert-manager]
addons: [cert-manager]
packages: [cert-manager]
images: [cert-manager-controller]
annotations: [cert-manager.io/issuer, cert-manager.io/cluster-issuer]
cleansUp: pending ACME challenges
kinds:
# A challenge that is under way has a finalizer, and needs its issuer's credentials to remove its DNS record.
- match: [Certificate]
  writes:
  - {field: spec.secretName}
  refers:
  - {field: spec.issuerRef, to: [Issuer, ClusterIssuer]}
- match: [Issuer, ClusterIssuer]
  notReferences: [spec.acme.privateKeySecretRef, spec.acme.solvers.http01]
deletion:
  keepsSecrets:
  - {match: [Certificate]}
---
story: A Certificate writes the Secret that it names, and uses its issuer.
releases:
  lookalike:
    chart: {name: cert-manager-audit-operator}
    namespace: audit
  manager:
    chart: {name: cert-manager}
    namespace: cert-manager
manifests:
  issuer:
    apiVersion: cert-manager.io/v1
    kind: ClusterIssuer
    metadata: {name: acme}
    spec: {acme: {privateKeySecretRef: {name: account}}}
  certificate:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: web, namespace: shop}
    spec: {secretName: web-tls, issuerRef: {kind: ClusterIssuer, name: acme}}
order:
- [certificate, issuer]
- [issuer, manager]
never:
- [issuer, lookalike]
