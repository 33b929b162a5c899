apiVersion: example.org/v1
kind: KubernetesCluster
metadata:
  namespace: platform
  name: prod
spec:
  region: eu-west-1
  roleArn: arn:aws:iam::111122223333:role/eks-cluster
  subnetIds: [subnet-0a1b2c3d, subnet-4e5f6a7b]
