title: the OpenStack cloud controller manager
source:
- https://github.com/kubernetes/cloud-provider-openstack/tree/c453fb7c9b
charts: [openstack-cloud-controller-manager]
images: [openstack-cloud-controller-manager]
annotations: [loadbalancer.openstack.org/]
serves: [LoadBalancer]
cleansUp: load balancer
---
story: On a cluster that the cloud does not run, this chart deletes the load balancers.
releases:
  manager:
    chart: {name: openstack-cloud-controller-manager}
    namespace: kube-system
manifests:
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {type: LoadBalancer}
order:
- [service, manager]
