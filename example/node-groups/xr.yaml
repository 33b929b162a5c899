apiVersion: example.org/v1
kind: WorkloadCluster
metadata:
  namespace: platform
  name: prod
spec:
  region: eu-west-1
  subnetIds: [subnet-0a1b2c3d, subnet-4e5f6a7b]
  nodeGroups:
  - {name: system, instanceType: t3.medium}
  - {name: apps, instanceType: m7i.large}
