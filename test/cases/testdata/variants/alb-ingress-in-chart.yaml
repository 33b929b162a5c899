story: The values have only an annotation, deep down, and it is for a Service.
releases:
  controller:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
  app:
    chart: {name: storefront}
    namespace: shop
    values: {api: {service: {type: LoadBalancer, annotations: {service.beta.kubernetes.io/aws-load-balancer-type: external}}}}
order:
- [app, controller]
---
story: The class is given as helm --set would give it.
releases:
  controller:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
  app:
    chart: {name: storefront}
    namespace: shop
    set: [{name: ingress.enabled, value: 'true'}, {name: ingress.ingressClassName, value: alb}]
order:
- [app, controller]
---
story: Flux installs both charts.
manifests:
  controller:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: balancers, namespace: kube-system}
    spec: {chart: {spec: {chart: aws-load-balancer-controller}}}
  app:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec: {chart: {spec: {chart: storefront}}, values: {ingress: {enabled: true, className: alb}}}
order:
- [app, controller]
