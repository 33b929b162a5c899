title: the Azure cloud controller manager
source:
- https://github.com/kubernetes-sigs/cloud-provider-azure/tree/7b31c76ce2
charts: [cloud-provider-azure]
images: [azure-cloud-controller-manager]
annotations: [service.beta.kubernetes.io/azure-]
serves: [LoadBalancer]
cleansUp: load balancer
---
story: On a cluster that the cloud does not run, this chart deletes the load balancers.
releases:
  manager:
    chart: {name: cloud-provider-azure}
    namespace: kube-system
manifests:
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {type: LoadBalancer}
order:
- [service, manager]
