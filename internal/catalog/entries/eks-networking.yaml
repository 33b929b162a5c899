title: the cluster's network add-on
source:
- https://github.com/aws/amazon-vpc-cni-k8s/tree/b52188387f
apis: [crd.k8s.amazonaws.com]
addons: [vpc-cni, kube-proxy]
charts: [aws-vpc-cni]
images: [amazon-k8s-cni]
serviceAccounts: [aws-node]
network: true
kinds:
- {match: [ENIConfig], is: [Plain]}
---
story: Nodes that outlive the add-on leak their network interfaces.
desired:
  cluster:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {}}
  nodes:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: NodeGroup
    metadata: {name: nodes}
    spec: {forProvider: {clusterNameRef: {name: cluster}}}
  network:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Addon
    metadata: {name: network}
    spec: {forProvider: {addonName: vpc-cni, clusterNameRef: {name: cluster}}}
order:
- [nodes, network]
