# Rendered without the function's step, but with two Usages written by hand.
apiVersion: example.org/v1
kind: Platform
metadata: {name: demo}
---
apiVersion: container.gcp.upbound.io/v1beta1
kind: Cluster
metadata:
  name: demo-gke
  labels: {crossplane.io/composite: demo}
  annotations: {crossplane.io/composition-resource-name: cluster, crossplane.io/external-name: prod}
  ownerReferences: [{apiVersion: example.org/v1, kind: Platform, name: demo, controller: true}]
spec:
  deletionPolicy: Orphan
  forProvider: {location: europe-west1}
  writeConnectionSecretToRef: {namespace: infra, name: kubeconfig}
---
apiVersion: container.gcp.upbound.io/v1beta1
kind: NodePool
metadata:
  name: demo-nodes
  labels: {crossplane.io/composite: demo}
  annotations: {crossplane.io/composition-resource-name: nodes}
spec:
  forProvider:
    clusterRef: {name: demo-gke}
---
apiVersion: helm.crossplane.io/v1beta1
kind: ProviderConfig
metadata:
  name: demo
  labels: {crossplane.io/composite: demo}
  annotations: {crossplane.io/composition-resource-name: config}
spec:
  credentials: {source: Secret, secretRef: {namespace: infra, name: kubeconfig, key: kubeconfig}}
  identity: {source: Secret, secretRef: {namespace: infra, name: google, key: json}}
---
apiVersion: helm.crossplane.io/v1beta1
kind: Release
metadata:
  name: demo-ingress
  labels: {crossplane.io/composite: demo}
  annotations: {crossplane.io/composition-resource-name: ingress, crossplane.io/external-name: nginx}
spec:
  providerConfigRef: {name: demo}
  forProvider: {namespace: ingress, chart: {name: ingress-nginx}}
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  name: demo-ingress
  labels: {crossplane.io/composite: demo}
  annotations: {crossplane.io/composition-resource-name: ingress-usage}
spec:
  of: {apiVersion: helm.crossplane.io/v1beta1, kind: ProviderConfig, resourceRef: {name: demo}}
  by: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, resourceRef: {name: demo-ingress}}
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata:
  name: demo-keep
  labels: {crossplane.io/composite: demo}
  annotations: {crossplane.io/composition-resource-name: keep}
spec:
  of: {apiVersion: container.gcp.upbound.io/v1beta1, kind: Cluster, resourceRef: {name: demo-gke}}
  reason: Production
