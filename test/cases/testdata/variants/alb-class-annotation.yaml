story: The Ingress names a class of its own, whose controller is the load balancer controller.
releases:
  controller:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
  metrics:
    chart: {name: metrics-server}
    namespace: kube-system
manifests:
  class:
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: {name: public}
    spec: {controller: ingress.k8s.aws/alb}
  ingress:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, namespace: shop}
    spec: {ingressClassName: public}
order:
- [ingress, controller]
- [ingress, class]
never:
- [ingress, metrics]
---
story: The controller is plain manifests, and it needs its cloud role and that role's policy.
desired:
  role:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: Role
    metadata: {name: role}
    spec: {forProvider: {}}
  policy:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: RolePolicyAttachment
    metadata: {name: policy}
    spec: {forProvider: {roleRef: {name: role}}}
manifests:
  account:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: balancers
      namespace: kube-system
      annotations: {eks.amazonaws.com/role-arn: 'arn:aws:iam::111122223333:role/balancers'}
  controller:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: balancers, namespace: kube-system}
    spec:
      template:
        spec:
          serviceAccountName: balancers
          containers: [{name: main, image: 'public.ecr.aws/eks/aws-load-balancer-controller:v2.13.0'}]
  ingress:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, namespace: shop, annotations: {alb.ingress.kubernetes.io/scheme: internal}}
status:
  role:
    atProvider: {id: balancers, arn: 'arn:aws:iam::111122223333:role/balancers'}
resolved:
  role:
    metadata: {annotations: {crossplane.io/external-name: balancers}}
order:
- [ingress, controller]
- [ingress, account]
- [ingress, role]
- [ingress, policy]
---
story: Another vendor's controller is named by the old annotation.
releases:
  controller:
    chart: {name: ingress-azure}
    namespace: agic
  metrics:
    chart: {name: metrics-server}
    namespace: kube-system
manifests:
  ingress:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, namespace: shop, annotations: {kubernetes.io/ingress.class: azure/application-gateway}}
order:
- [ingress, controller]
never:
- [ingress, metrics]
