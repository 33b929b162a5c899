story: A chart's values name the class that Longhorn's chart makes.
releases:
  longhorn:
    chart: {name: longhorn}
    namespace: longhorn-system
  app:
    chart: {name: storefront}
    namespace: shop
    values: {primary: {persistence: {storageClass: longhorn}}}
order:
- [app, longhorn]
---
story: A database's operator makes the claims, and the driver is an EKS add-on.
desired:
  cluster:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {}}
  auth:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: ClusterAuth
    metadata: {name: auth}
    spec: {forProvider: {clusterNameRef: {name: cluster}}, writeConnectionSecretToRef: {name: kubeconfig, namespace: ops}}
  nodes:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: NodeGroup
    metadata: {name: nodes}
    spec: {forProvider: {clusterNameRef: {name: cluster}}}
  helm-config:
    apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  kube-config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  driver:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: Addon
    metadata: {name: driver}
    spec: {forProvider: {addonName: aws-ebs-csi-driver, clusterNameRef: {name: cluster}}}
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: ebs.csi.aws.com
  database:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
    spec: {storage: {storageClass: fast}}
status:
  cluster:
    atProvider: {id: cluster}
resolved:
  cluster:
    metadata: {annotations: {crossplane.io/external-name: cluster}}
order:
- [database, class]
- [database, driver]
---
story: The catalog does not know the driver, but its name and its chart's have a word in common.
releases:
  driver:
    chart: {name: synology-csi}
    namespace: storage
  app:
    chart: {name: storefront}
    namespace: shop
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: filer}
    provisioner: csi.san.synology.com
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {storageClassName: filer}
order:
- [claim, driver]
never:
- [claim, app]
