title: the AWS cloud controller manager
source:
- https://github.com/kubernetes/cloud-provider-aws/tree/63ec440c32
charts: [aws-cloud-controller-manager]
images: [provider-aws/cloud-controller-manager]
annotations: [service.beta.kubernetes.io/aws-load-balancer-]
serves: [LoadBalancer]
cleansUp: load balancer
---
story: On a cluster that the cloud does not run, this chart deletes the load balancers.
releases:
  manager:
    chart: {name: aws-cloud-controller-manager}
    namespace: kube-system
manifests:
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {type: LoadBalancer}
order:
- [service, manager]
