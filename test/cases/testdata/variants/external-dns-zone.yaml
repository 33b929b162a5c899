story: The host name is only in a chart's values.
desired:
  zone:
    apiVersion: route53.aws.upbound.io/v1beta1
    kind: Zone
    metadata: {name: zone}
    spec: {forProvider: {name: shop.example.org}}
releases:
  dns:
    chart: {name: external-dns}
    namespace: dns
    values: {policy: sync, domainFilters: [shop.example.org]}
  app:
    chart: {name: storefront}
    namespace: shop
    values: {ingress: {enabled: true, hosts: [{host: web.shop.example.org}]}}
order:
- [app, dns]
- [dns, zone]
---
story: The zone is Google's, with a dot at the end, and a route has the host name.
desired:
  zone:
    apiVersion: dns.gcp.upbound.io/v1beta1
    kind: ManagedZone
    metadata: {name: zone}
    spec: {forProvider: {dnsName: shop.example.org.}}
  other:
    apiVersion: dns.gcp.upbound.io/v1beta1
    kind: ManagedZone
    metadata: {name: other}
    spec: {forProvider: {dnsName: blog.example.org.}}
releases:
  dns:
    chart: {name: external-dns}
    namespace: dns
    values: {policy: sync, domainFilters: [shop.example.org], sources: [gateway-httproute]}
manifests:
  route:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: web, namespace: shop}
    spec: {hostnames: [web.shop.example.org]}
order:
- [route, dns]
- [route, zone]
never:
- [route, other]
---
story: external-dns is a Deployment, and its arguments name an Azure zone.
desired:
  zone:
    apiVersion: network.azure.upbound.io/v1beta1
    kind: DNSZone
    metadata: {name: zone}
    spec: {forProvider: {}}
manifests:
  dns:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: records, namespace: dns}
    spec:
      template:
        spec:
          containers:
          - name: main
            image: registry.k8s.io/external-dns/external-dns:v0.18.0
            args: [--provider=azure, --domain-filter=shop.example.org]
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop, annotations: {external-dns.alpha.kubernetes.io/hostname: web.shop.example.org}}
    spec: {type: LoadBalancer}
resolved:
  zone:
    metadata: {annotations: {crossplane.io/external-name: shop.example.org}}
order:
- [service, dns]
- [service, zone]
