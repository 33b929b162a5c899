apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: cluster-api-wrapped
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: WrappedKubeadmCluster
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
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            annotations:
              {{ setResourceNameAnnotation "cluster" }}
          spec:
            providerConfigRef: {kind: ClusterProviderConfig, name: in-cluster}
            forProvider:
              manifest:
                apiVersion: cluster.x-k8s.io/v1beta2
                kind: Cluster
                metadata:
                  namespace: {{ $xr.metadata.namespace }}
                  name: {{ $name }}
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
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            annotations:
              {{ setResourceNameAnnotation "infrastructure" }}
          spec:
            providerConfigRef: {kind: ClusterProviderConfig, name: in-cluster}
            forProvider:
              manifest:
                apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
                kind: AWSCluster
                metadata:
                  namespace: {{ $xr.metadata.namespace }}
                  name: {{ $name }}
                spec:
                  region: {{ $xr.spec.region }}
          ---
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            annotations:
              {{ setResourceNameAnnotation "control-plane" }}
          spec:
            providerConfigRef: {kind: ClusterProviderConfig, name: in-cluster}
            forProvider:
              manifest:
                apiVersion: controlplane.cluster.x-k8s.io/v1beta2
                kind: KubeadmControlPlane
                metadata:
                  namespace: {{ $xr.metadata.namespace }}
                  name: {{ $name }}-control-plane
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
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            annotations:
              {{ setResourceNameAnnotation "workers" }}
          spec:
            providerConfigRef: {kind: ClusterProviderConfig, name: in-cluster}
            forProvider:
              manifest:
                apiVersion: cluster.x-k8s.io/v1beta2
                kind: MachineDeployment
                metadata:
                  namespace: {{ $xr.metadata.namespace }}
                  name: {{ $name }}-workers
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
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            annotations:
              {{ setResourceNameAnnotation "machine-template" }}
          spec:
            providerConfigRef: {kind: ClusterProviderConfig, name: in-cluster}
            forProvider:
              manifest:
                apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
                kind: AWSMachineTemplate
                metadata:
                  namespace: {{ $xr.metadata.namespace }}
                  name: {{ $name }}-machine
                spec:
                  template:
                    spec:
                      instanceType: m7i.large
          ---
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            annotations:
              {{ setResourceNameAnnotation "bootstrap-template" }}
          spec:
            providerConfigRef: {kind: ClusterProviderConfig, name: in-cluster}
            forProvider:
              manifest:
                apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
                kind: KubeadmConfigTemplate
                metadata:
                  namespace: {{ $xr.metadata.namespace }}
                  name: {{ $name }}-workers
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
  - step: order-deletion
    functionRef: {name: function-deletion-order}
