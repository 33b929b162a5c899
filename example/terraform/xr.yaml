apiVersion: example.org/v1
kind: TerraformStack
metadata:
  namespace: shop
  name: billing
spec:
  region: eu-west-1
  repository: https://git.example.org/infrastructure.git
  image: registry.example.org/billing-worker:v1
