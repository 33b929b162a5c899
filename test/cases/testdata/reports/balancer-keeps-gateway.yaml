source: Altinity/terraform-aws-eks-clickhouse 2
story: A database's operator makes a load balancer, whose public addresses keep the internet gateway from being detached.
desired:
  vpc:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: VPC
    metadata: {name: vpc}
    spec: {forProvider: {}}
  subnet:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: Subnet
    metadata: {name: subnet}
    spec: {forProvider: {vpcIdRef: {name: vpc}}}
  igw:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: InternetGateway
    metadata: {name: igw}
    spec: {forProvider: {vpcIdRef: {name: vpc}}}
  cluster:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {vpcConfig: {subnetIdRefs: [{name: subnet}]}}}
  auth:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: ClusterAuth
    metadata: {name: auth}
    spec: {forProvider: {clusterNameRef: {name: cluster}}, writeConnectionSecretToRef: {name: kubeconfig, namespace: ops}}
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
  operator:
    chart: {name: altinity-clickhouse-operator}
    namespace: kube-system
manifests:
  database:
    apiVersion: clickhouse.altinity.com/v1
    kind: ClickHouseInstallation
    metadata: {name: events, namespace: shop}
    spec: {templates: {serviceTemplates: [{name: public, spec: {type: LoadBalancer}}]}}
order:
- [database, operator]
- [database, cluster]
- [database, subnet]
- [database, igw]
