---
apiVersion: example.org/v1
kind: KubeadmCluster
metadata:
  name: prod
  namespace: platform
spec:
  crossplane:
    resourceRefs:
    - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfigTemplate
      name: prod-workers
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: prod
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineDeployment
      name: prod-workers
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      name: prod-control-plane
    - apiVersion: helm.m.crossplane.io/v1beta1
      kind: ProviderConfig
      name: prod
    - apiVersion: helm.m.crossplane.io/v1beta1
      kind: Release
      name: prod-a6be3df3fce1
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: prod
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachineTemplate
      name: prod-machine
    - apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      name: prod-901a3ce7ae41
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-kubeadmcontrol-uses-awscluster-e3b6fda5c859
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-kubeadmcontrol-uses-awsmachinetemp-9b83c5720f48
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-kustomization-uses-cluster-3d8c18832812
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-kustomization-uses-machinedeploym-0ce172dd566e
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-machinedeploym-uses-kubeadmconfigt-9e04c35e4274
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-machinedeploym-uses-kubeadmcontrol-1b1ab8aac9dc
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-providerconfig-uses-cluster-ed91b0fc9e54
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-providerconfig-uses-machinedeploym-76393eb15d63
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: prod-release-uses-providerconfig-875e1676cf2d
status:
  conditions:
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'The order takes 9 Usages for 9 resources. Waiting for Usages to be ready:
      apps -> cluster, apps -> workers, control-plane -> infrastructure, control-plane
      -> machine-template, provider-config -> cluster and 4 more'
    reason: Pending
    status: "False"
    type: DeletionOrdered
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'Unready resources: apps, bootstrap-template, cluster, and 6 more'
    reason: Creating
    status: "False"
    type: Ready
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  annotations:
    crossplane.io/composition-resource-name: apps
  generateName: prod-
  labels:
    crossplane.io/composite: prod
  name: prod-901a3ce7ae41
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  interval: 10m
  kubeConfig:
    secretRef:
      name: prod-kubeconfig
  prune: true
  sourceRef:
    kind: GitRepository
    name: fleet
    namespace: flux-system
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  annotations:
    crossplane.io/composition-resource-name: bootstrap-template
  labels:
    crossplane.io/composite: prod
  name: prod-workers
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  template:
    spec:
      format: cloud-config
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  annotations:
    crossplane.io/composition-resource-name: cluster
  labels:
    crossplane.io/composite: prod
  name: prod
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: prod-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSCluster
    name: prod
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  annotations:
    crossplane.io/composition-resource-name: control-plane
  labels:
    crossplane.io/composite: prod
  name: prod-control-plane
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: prod-machine
  replicas: 3
  version: v1.34.3
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  annotations:
    crossplane.io/composition-resource-name: infrastructure
  labels:
    crossplane.io/composite: prod
  name: prod
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  region: eu-west-1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  annotations:
    crossplane.io/composition-resource-name: machine-template
  labels:
    crossplane.io/composite: prod
  name: prod-machine
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  template:
    spec:
      instanceType: m7i.large
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-kubeadmcontrol-uses-awscluster-e3b6fda5c859
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 829b5dfdaeae
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 0ca222302966
  name: prod-kubeadmcontrol-uses-awscluster-e3b6fda5c859
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  by:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    resourceRef:
      name: prod-control-plane
  of:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    resourceRef:
      name: prod
  reason: 'control-plane (KubeadmControlPlane prod-control-plane) uses infrastructure
    (AWSCluster prod): their controller takes down the KubeadmControlPlane before
    the AWSCluster (References, its controller''s order)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-kubeadmcontrol-uses-awsmachinetemp-9b83c5720f48
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 829b5dfdaeae
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 42ba97ee4840
  name: prod-kubeadmcontrol-uses-awsmachinetemp-9b83c5720f48
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  by:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    resourceRef:
      name: prod-control-plane
  of:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachineTemplate
    resourceRef:
      name: prod-machine
  reason: 'control-plane (KubeadmControlPlane prod-control-plane) uses machine-template
    (AWSMachineTemplate prod-machine): the KubeadmControlPlane refers to the AWSMachineTemplate
    (References, spec.machineTemplate.spec.infrastructureRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-kustomization-uses-cluster-3d8c18832812
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 1bd34bf3ffb5
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: c9173b565f26
  name: prod-kustomization-uses-cluster-3d8c18832812
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  by:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    resourceRef:
      name: prod-901a3ce7ae41
  of:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    resourceRef:
      name: prod
  reason: 'apps (Kustomization prod-901a3ce7ae41) uses cluster (Cluster prod): the
    Kustomization logs in with a Secret that the Cluster provides (Secrets, spec.kubeConfig.secretRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-kustomization-uses-machinedeploym-0ce172dd566e
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 1bd34bf3ffb5
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 731f1b99060d
  name: prod-kustomization-uses-machinedeploym-0ce172dd566e
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  by:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    resourceRef:
      name: prod-901a3ce7ae41
  of:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    resourceRef:
      name: prod-workers
  reason: 'apps (Kustomization prod-901a3ce7ae41) uses workers (MachineDeployment
    prod-workers): the Kustomization''s server stops answering without the MachineDeployment
    (Endpoints, keeps cluster answering)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-machinedeploym-uses-kubeadmconfigt-9e04c35e4274
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 731f1b99060d
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 95cb2a2289ee
  name: prod-machinedeploym-uses-kubeadmconfigt-9e04c35e4274
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  by:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    resourceRef:
      name: prod-workers
  of:
    apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfigTemplate
    resourceRef:
      name: prod-workers
  reason: 'workers (MachineDeployment prod-workers) uses bootstrap-template (KubeadmConfigTemplate
    prod-workers): the MachineDeployment refers to the KubeadmConfigTemplate (References,
    spec.template.spec.bootstrap.configRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-machinedeploym-uses-kubeadmcontrol-1b1ab8aac9dc
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 731f1b99060d
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 829b5dfdaeae
  name: prod-machinedeploym-uses-kubeadmcontrol-1b1ab8aac9dc
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  by:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    resourceRef:
      name: prod-workers
  of:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    resourceRef:
      name: prod-control-plane
  reason: 'workers (MachineDeployment prod-workers) uses control-plane (KubeadmControlPlane
    prod-control-plane): their controller takes down the MachineDeployment before
    the KubeadmControlPlane (References, its controller''s order)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-providerconfig-uses-cluster-ed91b0fc9e54
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: be7c437c4157
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: c9173b565f26
  name: prod-providerconfig-uses-cluster-ed91b0fc9e54
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  by:
    apiVersion: helm.m.crossplane.io/v1beta1
    kind: ProviderConfig
    resourceRef:
      name: prod
  of:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    resourceRef:
      name: prod
  reason: 'provider-config (ProviderConfig prod) uses cluster (Cluster prod): the
    ProviderConfig logs in with a Secret that the Cluster provides (Secrets, spec.credentials.secretRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-providerconfig-uses-machinedeploym-76393eb15d63
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: be7c437c4157
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 731f1b99060d
  name: prod-providerconfig-uses-machinedeploym-76393eb15d63
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  by:
    apiVersion: helm.m.crossplane.io/v1beta1
    kind: ProviderConfig
    resourceRef:
      name: prod
  of:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    resourceRef:
      name: prod-workers
  reason: 'provider-config (ProviderConfig prod) uses workers (MachineDeployment prod-workers):
    the ProviderConfig''s server stops answering without the MachineDeployment (Endpoints,
    keeps cluster answering)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod-release-uses-providerconfig-875e1676cf2d
  labels:
    crossplane.io/composite: prod
    deletionorder.fn.crossplane.io/by: 1d3e38d6a219
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: be7c437c4157
  name: prod-release-uses-providerconfig-875e1676cf2d
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
spec:
  by:
    apiVersion: helm.m.crossplane.io/v1beta1
    kind: Release
    resourceRef:
      name: prod-a6be3df3fce1
  of:
    apiVersion: helm.m.crossplane.io/v1beta1
    kind: ProviderConfig
    resourceRef:
      name: prod
  reason: 'release (Release prod-a6be3df3fce1) uses provider-config (ProviderConfig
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
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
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
  name: prod-a6be3df3fce1
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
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
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    crossplane.io/composition-resource-name: workers
  labels:
    crossplane.io/composite: prod
  name: prod-workers
  namespace: platform
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmCluster
    name: prod
    uid: 87f166b3-cc7d-5455-a0c8-13f1db026f7a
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
