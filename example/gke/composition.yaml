apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: gke
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: XGKECluster
  mode: Pipeline
  pipeline:
  - step: compose
    functionRef: {name: function-go-templating}
    input:
      apiVersion: gotemplating.fn.crossplane.io/v1beta1
      kind: GoTemplate
      source: Inline
      inline:
        template: |
          {{- $xr := .observed.composite.resource }}
          {{- $name := $xr.metadata.name }}
          ---
          apiVersion: compute.gcp.upbound.io/v1beta1
          kind: Network
          metadata:
            annotations:
              {{ setResourceNameAnnotation "network" }}
          spec:
            forProvider:
              autoCreateSubnetworks: false
          ---
          apiVersion: compute.gcp.upbound.io/v1beta2
          kind: Subnetwork
          metadata:
            annotations:
              {{ setResourceNameAnnotation "subnetwork" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              ipCidrRange: 10.0.0.0/20
              networkSelector:
                matchControllerRef: true
          ---
          apiVersion: container.gcp.upbound.io/v1beta2
          kind: Cluster
          metadata:
            annotations:
              {{ setResourceNameAnnotation "cluster" }}
          spec:
            forProvider:
              location: {{ $xr.spec.region }}
              deletionProtection: false
              initialNodeCount: 1
              removeDefaultNodePool: true
              networkSelector:
                matchControllerRef: true
              subnetworkSelector:
                matchControllerRef: true
            writeConnectionSecretToRef:
              namespace: crossplane-system
              name: {{ $name }}-kubeconfig
          ---
          apiVersion: container.gcp.upbound.io/v1beta2
          kind: NodePool
          metadata:
            annotations:
              {{ setResourceNameAnnotation "node-pool" }}
          spec:
            forProvider:
              nodeCount: {{ $xr.spec.nodes }}
              nodeConfig:
                machineType: e2-standard-4
              clusterSelector:
                matchControllerRef: true
          ---
          apiVersion: helm.crossplane.io/v1beta1
          kind: ProviderConfig
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "provider-config" }}
          spec:
            credentials:
              source: Secret
              secretRef:
                namespace: crossplane-system
                name: {{ $name }}-kubeconfig
                key: kubeconfig
            identity:
              type: GoogleApplicationCredentials
              source: InjectedIdentity
          ---
          apiVersion: helm.crossplane.io/v1beta1
          kind: Release
          metadata:
            annotations:
              {{ setResourceNameAnnotation "release" }}
          spec:
            providerConfigRef:
              name: {{ $name }}
            forProvider:
              namespace: cert-manager
              chart:
                repository: https://charts.jetstack.io
                name: cert-manager
                version: v1.18.2
  - step: order-deletion
    functionRef: {name: function-deletion-order}
