apiVersion: example.org/v1
kind: PostgreSQLCluster
metadata:
  namespace: shop
  name: orders
spec:
  region: eu-west-1
  vpcId: vpc-0c1d2e3f
  subnetIds: [subnet-0a1b2c3d, subnet-4e5f6a7b]
