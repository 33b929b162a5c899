# What every scenario shares.
apiVersion: v1
kind: Namespace
metadata:
  name: crossplane-system
---
apiVersion: v1
kind: Namespace
metadata:
  name: team-a
---
apiVersion: v1
kind: Namespace
metadata:
  name: team-b
---
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: platforms.e2e.example.org
spec:
  group: e2e.example.org
  names: {kind: Platform, plural: platforms}
  scope: Cluster
  versions:
  - {name: v1, served: true, referenceable: true, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: apps.e2e.example.org
spec:
  group: e2e.example.org
  names: {kind: App, plural: apps}
  scope: Namespaced
  versions:
  - {name: v1, served: true, referenceable: true, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata:
  name: xstacks.e2e.example.org
spec:
  group: e2e.example.org
  names: {kind: XStack, plural: xstacks}
  claimNames: {kind: Stack, plural: stacks}
  versions:
  - {name: v1, served: true, referenceable: true, schema: {openAPIV3Schema: {type: object}}}
---
# Crossplane counts watch events by kind, so the test of them has a kind to itself.
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: bystanders.e2e.example.org
spec:
  group: e2e.example.org
  names: {kind: Bystander, plural: bystanders}
  scope: Cluster
  versions:
  - {name: v1, served: true, referenceable: true, schema: {openAPIV3Schema: {type: object}}}
---
# No XR composes this one. It reaches the target cluster as its administrator.
apiVersion: kubernetes.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  name: default
spec:
  credentials:
    source: Secret
    secretRef: {namespace: crossplane-system, name: default, key: kubeconfig}
---
# This one leads back to the home cluster, where Kubernetes' own controllers run.
apiVersion: kubernetes.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  name: home
spec:
  credentials:
    source: Secret
    secretRef: {namespace: crossplane-system, name: home, key: kubeconfig}
