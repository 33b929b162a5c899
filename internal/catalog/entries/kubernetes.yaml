title: Kubernetes
source:
- https://github.com/kubernetes/kubernetes/tree/v1.34.3/pkg/controller
- https://github.com/kubernetes/kubernetes/tree/v1.34.3/pkg/controlplane
- https://github.com/kubernetes/kubernetes/tree/v1.34.3/pkg/registry/scheduling/priorityclass
kinds:
- match: [apps/Deployment, apps/StatefulSet, apps/DaemonSet, apps/ReplicaSet, batch/CronJob, batch/Job, core/Pod, core/ReplicationController]
  is: [Workload]
- match: [batch/Job, core/Pod]
  is: [OneOff]
- match: [networking.k8s.io/IngressClass, storage.k8s.io/StorageClass, storage.k8s.io/VolumeAttributesClass]
  is: [Class]
- match: [networking.k8s.io/Ingress]
  is: [Routes]
  refers:
  - {field: spec.ingressClassName, to: [networking.k8s.io/IngressClass], need: Controller, why: the class tells the controller that this Ingress is its own}
  - {field: 'metadata.annotations[kubernetes.io/ingress.class]', to: [networking.k8s.io/IngressClass], need: Controller, why: the class tells the controller that this Ingress is its own}

# kubernetes.io/pvc-protection keeps a claim while a Pod mounts it, and
# kubernetes.io/pv-protection keeps a volume while it is bound.
- match: [core/Pod]
  refers:
  - {field: spec.volumes.persistentVolumeClaim.claimName, to: [core/PersistentVolumeClaim], waits: Target}
- match: [core/PersistentVolumeClaim]
  is: [Volume, HeldByPods]
  aliases: [claim]
  cleansUp: volume
  refers:
  - {field: spec.volumeName, to: [core/PersistentVolume], waits: Target}
  - {field: spec.storageClassName, to: [storage.k8s.io/StorageClass], need: Controller, why: the class names the driver that deletes this claim's volume}
  - {field: spec.volumeAttributesClassName, to: [storage.k8s.io/VolumeAttributesClass], waits: Target}
  # A claim is filled from its source once, and does not need it afterwards.
  notReferences: [spec.dataSource, spec.dataSourceRef]
- match: [core/PersistentVolume]
  is: [Volume]
  cleansUp: disk
  refers:
  - {field: spec.claimRef, to: [core/PersistentVolumeClaim], waits: Self}
  - {field: spec.volumeAttributesClassName, to: [storage.k8s.io/VolumeAttributesClass], waits: Target}
# resource.kubernetes.io/delete-protection keeps a ResourceClaim while a Pod has reserved it.
- match: [resource.k8s.io/ResourceClaim]
  is: [HeldByPods]
- match: [core/Pod]
  refers:
  - {field: spec.resourceClaims.resourceClaimName, to: [resource.k8s.io/ResourceClaim], waits: Target}

- match: [core/Service]
  remade: [default/kubernetes]
  refers:
  - field: spec.selector
    selector: true
    to: [apps/Deployment, apps/StatefulSet, apps/DaemonSet]
    by: [spec.template.metadata.labels]
# The token controller deletes a token with its account.
- match: [core/Secret]
  refers:
  - {field: 'metadata.annotations[kubernetes.io/service-account.name]', to: [core/ServiceAccount], need: Access, why: this token is deleted with its account}
- match: [core/ServiceAccount]
  remade: [default]
  notReferences: [secrets]
# A binding grants the same whether or not its subjects exist.
- match: [rbac.authorization.k8s.io/RoleBinding, rbac.authorization.k8s.io/ClusterRoleBinding]
  notReferences: [subjects]
- match: [rbac.authorization.k8s.io/Role, rbac.authorization.k8s.io/ClusterRole]
  notReferences: [rules]
  refers:
  - {field: aggregationRule.clusterRoleSelectors, selector: true, to: [rbac.authorization.k8s.io/ClusterRole], need: Access, why: this role is a part of it}
# A CSI driver reads these when it deletes a volume.
- match: [storage.k8s.io/StorageClass]
  refers:
  - field: 'parameters[csi.storage.k8s.io/provisioner-secret-name]'
    namespace: '{parameters[csi.storage.k8s.io/provisioner-secret-namespace]}'
    to: [core/Secret]
    need: Access
    why: the driver deletes volumes with these credentials
- match: [apiregistration.k8s.io/APIService]
  refers:
  - {field: spec.service, to: [core/Service]}
- match: [apiextensions.k8s.io/CustomResourceDefinition]
  is: [Definition]
  refers:
  - {field: spec.conversion.webhook.clientConfig.service, to: [core/Service], need: Controller, why: its webhook converts this CRD's resources}
- match: [admissionregistration.k8s.io/*WebhookConfiguration]
  refers:
  - {field: webhooks.clientConfig.service, to: [core/Service]}
  notReferences: [webhooks.rules]

- match: [core/ConfigMap]
  remade: [kube-root-ca.crt, kube-system/extension-apiserver-authentication, kube-system/kube-apiserver-legacy-service-account-token-tracking]
- match: [core/Endpoints, discovery.k8s.io/EndpointSlice]
  remade: [default/kubernetes]
- match: [core/Namespace]
  remade: [default, kube-system, kube-public, kube-node-lease]
- match: [scheduling.k8s.io/PriorityClass]
  remade: [system-cluster-critical, system-node-critical]
- match: [networking.k8s.io/ServiceCIDR]
  remade: [kubernetes]
deletion:
  outcomes:
  - {match: [core/PersistentVolume], field: spec.persistentVolumeReclaimPolicy, is: [Retain], then: Orphaned}
  - {match: [apps/StatefulSet], field: spec.persistentVolumeClaimRetentionPolicy.whenDeleted, is: [Delete], then: Destroyed}
  - {match: [core/PersistentVolume, core/PersistentVolumeClaim, core/Namespace, apiextensions.k8s.io/CustomResourceDefinition], then: Destroyed}
---
story: A volume's finalizer waits for its claim, so following claimRef would deadlock.
desired:
  a-volume:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: data}
    spec:
      claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data, namespace: shop}
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {volumeName: data}
  web:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          volumes:
          - {name: data, persistentVolumeClaim: {claimName: data}}
order:
- [web, claim]
never:
- [a-volume, claim]
