---
apiVersion: example.org/v1
kind: WrappedKubeadmCluster
metadata:
  name: prod
  namespace: platform
spec:
  crossplane:
    resourceRefs:
    - apiVersion: helm.m.crossplane.io/v1beta1
      kind: ProviderConfig
      name: prod
    - apiVersion: helm.m.crossplane.io/v1beta1
      kind: Release
      name: prod-d5a649aa17eb
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: prod-10936b6eb84b
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: prod-2cfcb7c5e322
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: prod-7a2557f9c018
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: prod-ac14c596fe17
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: prod-cedc114dbede
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: prod-feb35f57ab24
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-object-uses-object-01c5a7665242
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-object-uses-object-19dcb292d8b7
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-object-uses-object-3d981d3c5e7a
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-object-uses-object-849b00d38e1f
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-object-uses-object-a35c607805e4
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-providerconfig-uses-object-f34ff1899532
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-release-uses-providerconfig-65ac81d6de4d
status:
  conditions:
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'The order takes 7 Usages for 8 resources. Waiting for Usages to be ready:
      control-plane -> infrastructure, control-plane -> machine-template, infrastructure
      -> cluster, provider-config -> workers, release -> provider-config and 2 more'
    reason: Pending
    status: "False"
    type: DeletionOrdered
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'Unready resources: bootstrap-template, cluster, control-plane, and 5
      more'
    reason: Creating
    status: "False"
    type: Ready
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: bootstrap-template
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-7a2557f9c018
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  forProvider:
    manifest:
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfigTemplate
      metadata:
        name: prod-workers
        namespace: platform
      spec:
        template:
          spec:
            format: cloud-config
  providerConfigRef:
    kind: ClusterProviderConfig
    name: in-cluster
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: cluster
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-ac14c596fe17
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  forProvider:
    manifest:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      metadata:
        name: prod
        namespace: platform
      spec:
        controlPlaneRef:
          apiGroup: controlplane.cluster.x-k8s.io
          kind: KubeadmControlPlane
          name: prod-control-plane
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSCluster
          name: prod
  providerConfigRef:
    kind: ClusterProviderConfig
    name: in-cluster
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: control-plane
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-feb35f57ab24
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  forProvider:
    manifest:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      metadata:
        name: prod-control-plane
        namespace: platform
      spec:
        machineTemplate:
          spec:
            infrastructureRef:
              apiGroup: infrastructure.cluster.x-k8s.io
              kind: AWSMachineTemplate
              name: prod-machine
        replicas: 3
        version: v1.34.3
  providerConfigRef:
    kind: ClusterProviderConfig
    name: in-cluster
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: infrastructure
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-cedc114dbede
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  forProvider:
    manifest:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      metadata:
        name: prod
        namespace: platform
      spec:
        region: eu-west-1
  providerConfigRef:
    kind: ClusterProviderConfig
    name: in-cluster
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: machine-template
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-10936b6eb84b
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  forProvider:
    manifest:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachineTemplate
      metadata:
        name: prod-machine
        namespace: platform
      spec:
        template:
          spec:
            instanceType: m7i.large
  providerConfigRef:
    kind: ClusterProviderConfig
    name: in-cluster
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-object-uses-object-01c5a7665242
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 011124b4aa0b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 8ecd7c185f81
  name: prod-object-uses-object-01c5a7665242
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-feb35f57ab24
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-cedc114dbede
  reason: 'control-plane (Object prod-feb35f57ab24) uses infrastructure (Object prod-cedc114dbede):
    their controller takes down the KubeadmControlPlane before the AWSCluster (References,
    its controller''s order)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-object-uses-object-19dcb292d8b7
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 9bf1f74198c7
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 011124b4aa0b
  name: prod-object-uses-object-19dcb292d8b7
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-2cfcb7c5e322
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-feb35f57ab24
  reason: 'workers (Object prod-2cfcb7c5e322) uses control-plane (Object prod-feb35f57ab24):
    their controller takes down the MachineDeployment before the KubeadmControlPlane
    (References, its controller''s order)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-object-uses-object-3d981d3c5e7a
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 011124b4aa0b
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: a8de6d877e01
  name: prod-object-uses-object-3d981d3c5e7a
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-feb35f57ab24
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-10936b6eb84b
  reason: 'control-plane (Object prod-feb35f57ab24) uses machine-template (Object
    prod-10936b6eb84b): the KubeadmControlPlane refers to the AWSMachineTemplate (Manifests,
    spec.forProvider.manifest.spec.machineTemplate.spec.infrastructureRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-object-uses-object-849b00d38e1f
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 9bf1f74198c7
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 520e2906657b
  name: prod-object-uses-object-849b00d38e1f
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-2cfcb7c5e322
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-7a2557f9c018
  reason: 'workers (Object prod-2cfcb7c5e322) uses bootstrap-template (Object prod-7a2557f9c018):
    the MachineDeployment refers to the KubeadmConfigTemplate (Manifests, spec.forProvider.manifest.spec.template.spec.bootstrap.configRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-object-uses-object-a35c607805e4
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 8ecd7c185f81
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 6a33f5d81773
  name: prod-object-uses-object-a35c607805e4
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-cedc114dbede
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-ac14c596fe17
  reason: 'infrastructure (Object prod-cedc114dbede) uses cluster (Object prod-ac14c596fe17):
    their controller takes down the AWSCluster before the Cluster (References, its
    controller''s order)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-providerconfig-uses-object-f34ff1899532
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: be7c437c4157
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 9bf1f74198c7
  name: prod-providerconfig-uses-object-f34ff1899532
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  by:
    apiVersion: helm.m.crossplane.io/v1beta1
    kind: ProviderConfig
    resourceRef:
      name: prod
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: prod-2cfcb7c5e322
  reason: 'provider-config (ProviderConfig prod) uses workers (Object prod-2cfcb7c5e322):
    the ProviderConfig''s server stops answering without the MachineDeployment (Endpoints,
    keeps cluster answering)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-release-uses-providerconfig-65ac81d6de4d
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: f94cb51bec07
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: be7c437c4157
  name: prod-release-uses-providerconfig-65ac81d6de4d
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  by:
    apiVersion: helm.m.crossplane.io/v1beta1
    kind: Release
    resourceRef:
      name: prod-d5a649aa17eb
  of:
    apiVersion: helm.m.crossplane.io/v1beta1
    kind: ProviderConfig
    resourceRef:
      name: prod
  reason: 'release (Release prod-d5a649aa17eb) uses provider-config (ProviderConfig
    prod): the provider needs the ProviderConfig to delete the Release (ProviderConfigs,
    spec.providerConfigRef)'
  replayDeletion: false
---
apiVersion: helm.m.crossplane.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
  labels:
    crossplane.io/composite: prod
  name: prod
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  credentials:
    secretRef:
      key: value
      name: prod-kubeconfig
      namespace: platform
    source: Secret
---
apiVersion: helm.m.crossplane.io/v1beta1
kind: Release
metadata:
  annotations:
    crossplane.io/composition-resource-name: release
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-d5a649aa17eb
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  forProvider:
    chart:
      name: cilium
      repository: https://helm.cilium.io
      version: 1.18.2
    namespace: kube-system
  providerConfigRef:
    kind: ProviderConfig
    name: prod
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: workers
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-2cfcb7c5e322
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: WrappedKubeadmCluster
    name: prod
    uid: ece9d4b1-b08b-5dae-bcdf-8cddd0537437
spec:
  forProvider:
    manifest:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineDeployment
      metadata:
        name: prod-workers
        namespace: platform
      spec:
        clusterName: prod
        replicas: 3
        selector:
          matchLabels:
            pool: workers
        template:
          metadata:
            labels:
              pool: workers
          spec:
            bootstrap:
              configRef:
                apiGroup: bootstrap.cluster.x-k8s.io
                kind: KubeadmConfigTemplate
                name: prod-workers
            clusterName: prod
            infrastructureRef:
              apiGroup: infrastructure.cluster.x-k8s.io
              kind: AWSMachineTemplate
              name: prod-machine
            version: v1.34.3
  providerConfigRef:
    kind: ClusterProviderConfig
    name: in-cluster
