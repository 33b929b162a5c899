reason: >-
  Three Usages would keep the XR from ever being deleted. The volume waits for
  its claim, Kubernetes makes a default ServiceAccount again, and the garbage
  collector keeps a subnet while the VPC that owns it exists.
desired:
  a-volume:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: data}
    spec:
      claimRef: {namespace: default, name: data}
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: default}
    spec: {volumeName: data}
  namespace: {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  account: {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: shop}}
  vpc:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: VPC
    metadata: {name: demo-vpc}
    spec:
      forProvider: {region: eu-west-1}
  owned:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: Subnet
    metadata: {name: demo-owned}
    spec:
      forProvider: {region: eu-west-1, vpcIdRef: {name: demo-vpc}}
  subnet:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: Subnet
    metadata: {name: demo-subnet}
    spec:
      forProvider: {region: eu-west-1, vpcIdRef: {name: demo-vpc}}
owners: {owned: vpc}
kept:
- subnet -> vpc
