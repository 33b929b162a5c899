source: aws-ia/terraform-aws-eks-blueprints-addons 380
story: ingress-nginx's Service gets its NLB from the load balancer controller. Both go at once, and the NLB and its security groups stay.
desired:
  cluster:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {}}
  auth:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: ClusterAuth
    metadata: {name: auth}
    spec: {forProvider: {clusterNameRef: {name: cluster}}, writeConnectionSecretToRef: {name: kubeconfig, namespace: ops}}
  nodes:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: NodeGroup
    metadata: {name: nodes}
    spec: {forProvider: {clusterNameRef: {name: cluster}}}
  helm-config:
    apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  kube-config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
releases:
  controller:
    chart: {name: aws-load-balancer-controller}
    namespace: balancers
  nginx:
    chart: {name: ingress-nginx}
    namespace: ingress-nginx
    values: {controller: {service: {annotations: {service.beta.kubernetes.io/aws-load-balancer-scheme: internet-facing}}}}
status:
  cluster:
    atProvider: {id: cluster}
resolved:
  cluster:
    metadata: {annotations: {crossplane.io/external-name: cluster}}
order:
- [nginx, controller]
- [controller, nodes]
- [controller, cluster]
