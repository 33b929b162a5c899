title: the Hetzner cloud controller manager
source:
- https://github.com/hetznercloud/hcloud-cloud-controller-manager/tree/6485324fbd
charts: [hcloud-cloud-controller-manager]
images: [hcloud-cloud-controller-manager]
annotations: [load-balancer.hetzner.cloud/]
serves: [LoadBalancer]
cleansUp: load balancer
---
story: A load balancer that is left behind keeps its subnet from being deleted.
releases:
  manager:
    chart: {name: hcloud-cloud-controller-manager}
    namespace: kube-system
manifests:
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {type: LoadBalancer}
order:
- [service, manager]
