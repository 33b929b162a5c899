demo-persistentvolu-uses-persistentvolu-b2f7577ffd8c:
  apiVersion: protection.crossplane.io/v1beta1
  kind: Usage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: cab9e8a7d688
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 55e0555a633a
    name: demo-persistentvolu-uses-persistentvolu-b2f7577ffd8c
    namespace: default
  spec:
    by:
      apiVersion: v1
      kind: PersistentVolume
      resourceRef:
        name: data
    of:
      apiVersion: v1
      kind: PersistentVolumeClaim
      resourceRef:
        name: data
    reason: 'a-volume (PersistentVolume data) uses claim (PersistentVolumeClaim data):
      References, spec.claimRef'
    replayDeletion: false
demo-serviceaccount-uses-namespace-88810e7251a3:
  apiVersion: protection.crossplane.io/v1beta1
  kind: Usage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: a1daaa23a19c
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 8e5151fbfe12
    name: demo-serviceaccount-uses-namespace-88810e7251a3
    namespace: shop
  spec:
    by:
      apiVersion: v1
      kind: ServiceAccount
      resourceRef:
        name: default
    of:
      apiVersion: v1
      kind: Namespace
      resourceRef:
        name: shop
        namespace: ""
    reason: 'account (ServiceAccount default) uses namespace (Namespace shop): Manifests,
      metadata.namespace'
    replayDeletion: false
demo-subnet-uses-vpc-bb52d6215071:
  apiVersion: protection.crossplane.io/v1beta1
  kind: ClusterUsage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: c667fdeafc48
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 039f26b6a5df
    name: demo-subnet-uses-vpc-bb52d6215071
  spec:
    by:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      resourceRef:
        name: demo-subnet
    of:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      resourceRef:
        name: demo-vpc
    reason: 'subnet (Subnet demo-subnet) uses vpc (VPC demo-vpc): References, spec.forProvider.vpcIdRef'
    replayDeletion: false
demo-subnet-uses-vpc-fe55ecfc30c0:
  apiVersion: protection.crossplane.io/v1beta1
  kind: ClusterUsage
  metadata:
    labels:
      deletionorder.fn.crossplane.io/by: cd59a48f2b79
      deletionorder.fn.crossplane.io/format: "1"
      deletionorder.fn.crossplane.io/of: 039f26b6a5df
    name: demo-subnet-uses-vpc-fe55ecfc30c0
  spec:
    by:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      resourceRef:
        name: demo-owned
    of:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      resourceRef:
        name: demo-vpc
    reason: 'owned (Subnet demo-owned) uses vpc (VPC demo-vpc): References, spec.forProvider.vpcIdRef'
    replayDeletion: false
