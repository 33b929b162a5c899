title: Karpenter
source:
- https://github.com/aws/karpenter-provider-aws/tree/1d927085dd
apis: [karpenter.sh, karpenter.k8s.aws]
charts: [karpenter]
crdCharts: [karpenter-crd]
images: [karpenter/controller]
cleansUp: instances
kinds:
- match: [NodePool]
  is: [Nodes]
  nodeLabels: [spec.template.metadata.labels]
  refers:
  - {field: spec.template.spec.nodeClassRef, to: ['*/*NodeClass'], need: Host, why: its nodes are made from this class}
- match: [EC2NodeClass]
  cleansUp: instance profile and launch templates
  refers:
  - {field: spec.role, to: ['iam.aws.*/Role'], need: Access, why: its nodes run as this role}
  - {field: spec.instanceProfile, to: ['iam.aws.*/InstanceProfile'], need: Access, why: its nodes run with this profile}
  - {field: spec.subnetSelectorTerms.tags, selector: true, to: ['ec2.aws.*/Subnet'], by: [spec.forProvider.tags], need: Host, why: its nodes are in this subnet}
  - {field: spec.securityGroupSelectorTerms.tags, selector: true, to: ['ec2.aws.*/SecurityGroup'], by: [spec.forProvider.tags], need: Host, why: its nodes are in this security group}
deletion:
  outcomes:
  - {match: [NodePool, NodeClaim], then: Destroyed}
---
story: A pool's instances are ended by Karpenter, and until then they need their role and their subnet.
desired:
  role:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: Role
    metadata: {name: nodes}
    spec: {forProvider: {}}
  subnet:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: Subnet
    metadata: {name: private}
    spec: {forProvider: {tags: {karpenter.sh/discovery: shop}}}
releases:
  karpenter:
    chart: {name: karpenter}
    namespace: kube-system
manifests:
  class:
    apiVersion: karpenter.k8s.aws/v1
    kind: EC2NodeClass
    metadata: {name: default}
    spec: {role: nodes, subnetSelectorTerms: [{tags: {karpenter.sh/discovery: shop}}]}
  pool:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata: {name: general}
    spec: {template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}}
status:
  role:
    atProvider: {id: nodes}
resolved:
  role:
    metadata: {annotations: {crossplane.io/external-name: nodes}}
order:
- [pool, class]
- [class, karpenter]
- [class, role]
- [class, subnet]
