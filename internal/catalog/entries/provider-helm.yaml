title: provider-helm
source:
- https://github.com/crossplane-contrib/provider-helm/tree/4854188ddc
kinds:
- match: ['helm.*/Release']
  installs:
    name: [spec.forProvider.chart.name, spec.forProvider.chart.url]
    namespace: '{spec.forProvider.namespace}'
    values: [spec.forProvider.values]
    set: [spec.forProvider.set]
    wait: spec.forProvider.wait
---
story: A Release is gone as soon as Helm has sent its deletes, unless it waits.
releases:
  controller: {chart: {url: 'https://aws.github.io/eks-charts/aws-load-balancer-controller-1.13.0.tgz'}, namespace: kube-system}
  app: {chart: {name: shop}, namespace: shop, set: [{name: service.type, value: LoadBalancer}]}
order:
- [app, controller]
says: ['wait: true']
