title: the AWS Load Balancer Controller
source:
- https://github.com/kubernetes-sigs/aws-load-balancer-controller/tree/225f445688
apis: [elbv2.k8s.aws, gateway.k8s.aws, aga.k8s.aws]
charts: [aws-load-balancer-controller, aws-alb-ingress-controller]
images: [aws-load-balancer-controller]
classes: [alb, ingress.k8s.aws/alb, service.k8s.aws/nlb, gateway.k8s.aws/alb, gateway.k8s.aws/nlb]
classValues: [ingressClass]
annotations: [alb.ingress.kubernetes.io/, service.beta.kubernetes.io/aws-load-balancer-, ingress.k8s.aws/, group.ingress.k8s.aws/, service.k8s.aws/]
# Its webhook gives its own class to every new Service of that type.
serves: [LoadBalancer]
cleansUp: load balancer
kinds:
- match: [TargetGroupBinding]
  cleansUp: targets and security group rules
---
story: A Service that names no class is taken on too, and only the controller can delete its NLB.
releases:
  controller:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
manifests:
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {type: LoadBalancer}
  binding:
    apiVersion: elbv2.k8s.aws/v1beta1
    kind: TargetGroupBinding
    metadata: {name: api, namespace: shop}
    spec: {serviceRef: {name: api, port: 80}}
  internal:
    apiVersion: v1
    kind: Service
    metadata: {name: cache, namespace: shop}
    spec: {type: ClusterIP}
order:
- [service, controller]
- [binding, controller]
never:
- [internal, controller]
