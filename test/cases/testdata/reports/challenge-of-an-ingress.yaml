source: cert-manager/cert-manager 3135
story: An annotation gives an Ingress a certificate. Its challenge keeps the Namespace for ever once cert-manager has gone.
releases:
  manager:
    chart: {name: cert-manager}
    namespace: cert-manager
manifests:
  namespace:
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
  issuer:
    apiVersion: cert-manager.io/v1
    kind: ClusterIssuer
    metadata: {name: acme}
    spec: {acme: {solvers: [{http01: {ingress: {}}}]}}
  ingress:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, namespace: shop, annotations: {cert-manager.io/cluster-issuer: acme}}
    spec: {tls: [{secretName: web-tls}]}
order:
- [ingress, manager]
- [issuer, manager]
