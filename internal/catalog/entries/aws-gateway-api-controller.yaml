title: the AWS Gateway API Controller
source:
- https://github.com/aws/aws-application-networking-k8s/tree/03d6abecad
apis: [application-networking.k8s.aws]
charts: [aws-gateway-controller-chart]
images: [aws-gateway-controller]
serviceAccounts: [gateway-api-controller]
classes: [amazon-vpc-lattice, application-networking.k8s.aws/gateway-api-controller]
annotations: [application-networking.k8s.aws/, httproute.k8s.aws/]
cleansUp: VPC Lattice resources
---
story: The controller has a finalizer on each Gateway of its class.
releases:
  lookalike:
    chart: {name: lattice-audit-operator}
    namespace: audit
  controller:
    chart: {name: aws-gateway-controller-chart}
    namespace: lattice
manifests:
  gateway:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: mesh, namespace: shop}
    spec: {gatewayClassName: amazon-vpc-lattice}
order:
- [gateway, controller]
never:
- [gateway, lookalike]
