title: external-dns
source:
- https://github.com/kubernetes-sigs/external-dns/tree/2bf1bf8af2
apis: [externaldns.k8s.io]
charts: [external-dns]
addons: [external-dns]
images: [external-dns]
annotations: [external-dns.alpha.kubernetes.io/, external-dns.kubernetes.io/]
serves: [DNS]
cleansUp: DNS records
noFinalizer: run it with policy sync and triggerLoopOnEvent, or delete this resource one interval before the XR
---
story: The records of a Service and of a DNSEndpoint go only while external-dns runs.
releases:
  dns:
    chart: {name: external-dns}
    namespace: dns
    values: {policy: sync}
manifests:
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop, annotations: {external-dns.alpha.kubernetes.io/hostname: web.example.org}}
  endpoint:
    apiVersion: externaldns.k8s.io/v1alpha1
    kind: DNSEndpoint
    metadata: {name: mail, namespace: shop}
    spec: {endpoints: [{dnsName: mail.example.org}]}
order:
- [service, dns]
- [endpoint, dns]
