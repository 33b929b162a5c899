# What Crossplane makes of claim.yaml. Rendering takes an XR, not a claim.
apiVersion: example.org/v1
kind: XGKECluster
metadata:
  name: prod-x7k2p
  labels:
    crossplane.io/claim-name: prod
    crossplane.io/claim-namespace: platform
spec:
  claimRef:
    apiVersion: example.org/v1
    kind: GKECluster
    namespace: platform
    name: prod
  region: europe-west1
  nodes: 3
