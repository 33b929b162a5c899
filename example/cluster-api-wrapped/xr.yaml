apiVersion: example.org/v1
kind: WrappedKubeadmCluster
metadata:
  namespace: platform
  name: prod
spec:
  region: eu-west-1
  version: v1.34.3
