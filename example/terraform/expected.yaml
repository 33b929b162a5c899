---
apiVersion: example.org/v1
kind: TerraformStack
metadata:
  name: billing
  namespace: shop
spec:
  crossplane:
    resourceRefs:
    - apiVersion: apps/v1
      kind: Deployment
      name: billing-ff3e91d27dfd
    - apiVersion: infra.contrib.fluxcd.io/v1alpha2
      kind: Terraform
      name: billing-network
    - apiVersion: infra.contrib.fluxcd.io/v1alpha2
      kind: Terraform
      name: billing-queue
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: billing-deployment-uses-terraform-7615e3dfb002
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: billing-terraform-uses-configmap-8a8c2b2a65c2
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: billing-terraform-uses-gitrepository-459166eadbf5
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: billing-terraform-uses-terraform-7c2a68125006
    - apiVersion: source.toolkit.fluxcd.io/v1
      kind: GitRepository
      name: billing
    - apiVersion: v1
      kind: ConfigMap
      name: billing-variables
status:
  conditions:
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'The order takes 4 Usages for 5 resources. Waiting for Usages to be ready:
      network -> source, queue -> network, queue -> variables, worker -> queue'
    reason: Pending
    status: "False"
    type: DeletionOrdered
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2024-01-01T00:00:00Z"
    message: 'Unready resources: network, queue, source, and 2 more'
    reason: Creating
    status: "False"
    type: Ready
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: billing-deployment-uses-terraform-7615e3dfb002
  labels:
    crossplane.io/composite: billing
    deletionorder.fn.crossplane.io/by: fa80ee8216d8
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: e655b9e7c1e8
  name: billing-deployment-uses-terraform-7615e3dfb002
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: TerraformStack
    name: billing
    uid: 54ff7e50-51e9-5274-9650-0538000c10a5
spec:
  by:
    apiVersion: apps/v1
    kind: Deployment
    resourceRef:
      name: billing-ff3e91d27dfd
  of:
    apiVersion: infra.contrib.fluxcd.io/v1alpha2
    kind: Terraform
    resourceRef:
      name: billing-queue
  reason: 'worker (Deployment billing-ff3e91d27dfd) uses queue (Terraform billing-queue):
    the Deployment reads a Secret that the Terraform provides (Secrets, spec.template.spec.containers.envFrom.secretRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: billing-terraform-uses-configmap-8a8c2b2a65c2
  labels:
    crossplane.io/composite: billing
    deletionorder.fn.crossplane.io/by: e655b9e7c1e8
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: 552e327d8855
  name: billing-terraform-uses-configmap-8a8c2b2a65c2
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: TerraformStack
    name: billing
    uid: 54ff7e50-51e9-5274-9650-0538000c10a5
spec:
  by:
    apiVersion: infra.contrib.fluxcd.io/v1alpha2
    kind: Terraform
    resourceRef:
      name: billing-queue
  of:
    apiVersion: v1
    kind: ConfigMap
    resourceRef:
      name: billing-variables
  reason: 'queue (Terraform billing-queue) uses variables (ConfigMap billing-variables):
    the Terraform reads the ConfigMap (Secrets, spec.varsFrom)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: billing-terraform-uses-gitrepository-459166eadbf5
  labels:
    crossplane.io/composite: billing
    deletionorder.fn.crossplane.io/by: dc0392cb35ae
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: f2fca211fad3
  name: billing-terraform-uses-gitrepository-459166eadbf5
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: TerraformStack
    name: billing
    uid: 54ff7e50-51e9-5274-9650-0538000c10a5
spec:
  by:
    apiVersion: infra.contrib.fluxcd.io/v1alpha2
    kind: Terraform
    resourceRef:
      name: billing-network
  of:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    resourceRef:
      name: billing
  reason: 'network (Terraform billing-network) uses source (GitRepository billing):
    the controller fetches the source before it lets a Terraform go (References, spec.sourceRef)'
  replayDeletion: false
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: billing-terraform-uses-terraform-7c2a68125006
  labels:
    crossplane.io/composite: billing
    deletionorder.fn.crossplane.io/by: e655b9e7c1e8
    deletionorder.fn.crossplane.io/format: "1"
    deletionorder.fn.crossplane.io/of: dc0392cb35ae
  name: billing-terraform-uses-terraform-7c2a68125006
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: TerraformStack
    name: billing
    uid: 54ff7e50-51e9-5274-9650-0538000c10a5
spec:
  by:
    apiVersion: infra.contrib.fluxcd.io/v1alpha2
    kind: Terraform
    resourceRef:
      name: billing-queue
  of:
    apiVersion: infra.contrib.fluxcd.io/v1alpha2
    kind: Terraform
    resourceRef:
      name: billing-network
  reason: 'queue (Terraform billing-queue) uses network (Terraform billing-network):
    the Terraform refers to the Terraform (References, spec.dependsOn)'
  replayDeletion: false
---
apiVersion: infra.contrib.fluxcd.io/v1alpha2
kind: Terraform
metadata:
  annotations:
    crossplane.io/composition-resource-name: network
  labels:
    crossplane.io/composite: billing
  name: billing-network
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: TerraformStack
    name: billing
    uid: 54ff7e50-51e9-5274-9650-0538000c10a5
spec:
  approvePlan: auto
  interval: 10m
  path: ./network
  sourceRef:
    kind: GitRepository
    name: billing
---
apiVersion: infra.contrib.fluxcd.io/v1alpha2
kind: Terraform
metadata:
  annotations:
    crossplane.io/composition-resource-name: queue
  labels:
    crossplane.io/composite: billing
  name: billing-queue
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: TerraformStack
    name: billing
    uid: 54ff7e50-51e9-5274-9650-0538000c10a5
spec:
  approvePlan: auto
  dependsOn:
  - name: billing-network
  destroyResourcesOnDeletion: true
  interval: 10m
  path: ./queue
  sourceRef:
    kind: GitRepository
    name: billing
  varsFrom:
  - kind: ConfigMap
    name: billing-variables
  writeOutputsToSecret:
    name: billing-outputs
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  annotations:
    crossplane.io/composition-resource-name: source
  labels:
    crossplane.io/composite: billing
  name: billing
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: TerraformStack
    name: billing
    uid: 54ff7e50-51e9-5274-9650-0538000c10a5
spec:
  interval: 5m
  ref:
    branch: main
  url: https://git.example.org/infrastructure.git
---
apiVersion: v1
data:
  region: eu-west-1
kind: ConfigMap
metadata:
  annotations:
    crossplane.io/composition-resource-name: variables
  labels:
    crossplane.io/composite: billing
  name: billing-variables
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: TerraformStack
    name: billing
    uid: 54ff7e50-51e9-5274-9650-0538000c10a5
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    crossplane.io/composition-resource-name: worker
  generateName: billing-
  labels:
    crossplane.io/composite: billing
  name: billing-ff3e91d27dfd
  namespace: shop
  ownerReferences:
  - apiVersion: example.org/v1
    blockOwnerDeletion: true
    controller: true
    kind: TerraformStack
    name: billing
    uid: 54ff7e50-51e9-5274-9650-0538000c10a5
spec:
  selector:
    matchLabels:
      app: worker
  template:
    metadata:
      labels:
        app: worker
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: billing-outputs
        image: registry.example.org/billing-worker:v1
        name: worker
