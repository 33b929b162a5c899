apiVersion: example.org/v1
kind: GKECluster
metadata:
  namespace: platform
  name: prod
spec:
  region: europe-west1
  nodes: 3
