title: the Azure File CSI driver
source:
- https://github.com/kubernetes-sigs/azurefile-csi-driver/tree/7b5ae18e74
charts: [azurefile-csi-driver]
drivers: [file.csi.azure.com]
images: [azurefile-csi]
serviceAccounts: [csi-azurefile-controller-sa]
cleansUp: file share
---
story: A claim needs the driver that its class names, and no other.
releases:
  driver:
    chart: {name: azurefile-csi-driver}
    namespace: storage
  other:
    chart: {name: aws-ebs-csi-driver}
    namespace: kube-system
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: shared}
    provisioner: file.csi.azure.com
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {storageClassName: shared}
order:
- [claim, driver]
never:
- [claim, other]
