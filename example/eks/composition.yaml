apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: eks
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: KubernetesCluster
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
          apiVersion: eks.aws.m.upbound.io/v1beta1
          kind: Cluster
          metadata:
            annotations:
              {{ setResourceNameAnnotation "cluster" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              roleArn: {{ $xr.spec.roleArn }}
              vpcConfig:
                subnetIds: {{ toJson $xr.spec.subnetIds }}
          ---
          apiVersion: eks.aws.m.upbound.io/v1beta1
          kind: ClusterAuth
          metadata:
            annotations:
              {{ setResourceNameAnnotation "cluster-auth" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              clusterNameSelector:
                matchControllerRef: true
            writeConnectionSecretToRef:
              name: {{ $name }}-kubeconfig
          ---
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: ProviderConfig
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "provider-config" }}
          spec:
            credentials:
              source: Secret
              secretRef:
                namespace: {{ $xr.metadata.namespace }}
                name: {{ $name }}-kubeconfig
                key: kubeconfig
          ---
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            annotations:
              {{ setResourceNameAnnotation "object" }}
          spec:
            providerConfigRef:
              kind: ProviderConfig
              name: {{ $name }}
            forProvider:
              manifest:
                apiVersion: v1
                kind: Namespace
                metadata:
                  name: apps
  - step: order-deletion
    functionRef: {name: function-deletion-order}
