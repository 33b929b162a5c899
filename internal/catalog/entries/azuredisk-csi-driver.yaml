title: the Azure Disk CSI driver
source:
- https://github.com/kubernetes-sigs/azuredisk-csi-driver/tree/d983d613b6
charts: [azuredisk-csi-driver]
images: [azuredisk-csi]
serviceAccounts: [csi-azuredisk-controller-sa]
drivers: [disk.csi.azure.com, kubernetes.io/azure-disk]
classes: [managed-csi]
serves: [Storage]
cleansUp: managed disk
---
story: A volume that is written by hand names its driver.
releases:
  driver:
    chart: {name: azuredisk-csi-driver}
    namespace: kube-system
manifests:
  volume:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: data}
    spec: {csi: {driver: disk.csi.azure.com}}
order:
- [volume, driver]
