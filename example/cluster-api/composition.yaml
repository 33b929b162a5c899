# Needs Cluster API v1.13 or later: README.md says why, and what to use before that.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: cluster-api
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: KubeadmCluster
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
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "cluster" }}
          spec:
            infrastructureRef:
              apiGroup: infrastructure.cluster.x-k8s.io
              kind: AWSCluster
              name: {{ $name }}
            controlPlaneRef:
              apiGroup: controlplane.cluster.x-k8s.io
              kind: KubeadmControlPlane
              name: {{ $name }}-control-plane
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSCluster
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "infrastructure" }}
          spec:
            region: {{ $xr.spec.region }}
          ---
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata:
            name: {{ $name }}-control-plane
            annotations:
              {{ setResourceNameAnnotation "control-plane" }}
          spec:
            replicas: 3
            version: {{ $xr.spec.version }}
            machineTemplate:
              spec:
                infrastructureRef:
                  apiGroup: infrastructure.cluster.x-k8s.io
                  kind: AWSMachineTemplate
                  name: {{ $name }}-machine
          ---
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: MachineDeployment
          metadata:
            name: {{ $name }}-workers
            annotations:
              {{ setResourceNameAnnotation "workers" }}
          spec:
            clusterName: {{ $name }}
            replicas: 3
            selector:
              matchLabels: {pool: workers}
            template:
              metadata:
                labels: {pool: workers}
              spec:
                clusterName: {{ $name }}
                version: {{ $xr.spec.version }}
                bootstrap:
                  configRef:
                    apiGroup: bootstrap.cluster.x-k8s.io
                    kind: KubeadmConfigTemplate
                    name: {{ $name }}-workers
                infrastructureRef:
                  apiGroup: infrastructure.cluster.x-k8s.io
                  kind: AWSMachineTemplate
                  name: {{ $name }}-machine
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          metadata:
            name: {{ $name }}-machine
            annotations:
              {{ setResourceNameAnnotation "machine-template" }}
          spec:
            template:
              spec:
                instanceType: m7i.large
          ---
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
          kind: KubeadmConfigTemplate
          metadata:
            name: {{ $name }}-workers
            annotations:
              {{ setResourceNameAnnotation "bootstrap-template" }}
          spec:
            template:
              spec:
                format: cloud-config
          ---
          apiVersion: helm.m.crossplane.io/v1beta1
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
                key: value
          ---
          apiVersion: helm.m.crossplane.io/v1beta1
          kind: Release
          metadata:
            annotations:
              {{ setResourceNameAnnotation "release" }}
          spec:
            providerConfigRef: {kind: ProviderConfig, name: {{ $name }}}
            forProvider:
              namespace: kube-system
              chart:
                repository: https://helm.cilium.io
                name: cilium
                version: 1.18.2
          ---
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata:
            annotations:
              {{ setResourceNameAnnotation "apps" }}
          spec:
            interval: 10m
            prune: true
            sourceRef: {kind: GitRepository, namespace: flux-system, name: fleet}
            kubeConfig:
              secretRef:
                name: {{ $name }}-kubeconfig
  - step: order-deletion
    functionRef: {name: function-deletion-order}
