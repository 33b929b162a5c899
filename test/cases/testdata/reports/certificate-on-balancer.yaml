source: GSA/data.gov 3617
story: A certificate cannot be deleted while the ALB of an Ingress has it.
desired:
  certificate:
    apiVersion: acm.aws.upbound.io/v1beta1
    kind: Certificate
    metadata: {name: certificate}
    spec: {forProvider: {domainName: web.example.org}}
releases:
  controller:
    chart: {name: aws-load-balancer-controller}
    namespace: kube-system
manifests:
  ingress:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      namespace: shop
      annotations:
        alb.ingress.kubernetes.io/certificate-arn: arn:aws:acm:us-west-2:111122223333:certificate/0c6f4c1e-8a52-4b7e-9d3a-5e2f1b7c9a40
    spec: {ingressClassName: alb}
status:
  certificate:
    atProvider: {arn: 'arn:aws:acm:us-west-2:111122223333:certificate/0c6f4c1e-8a52-4b7e-9d3a-5e2f1b7c9a40'}
order:
- [ingress, certificate]
- [ingress, controller]
