apiVersion: example.org/v1
kind: Shop
metadata:
  name: prod
spec:
  region: eu-west-1
