title: the NFS CSI driver
source:
- https://github.com/kubernetes-csi/csi-driver-nfs/tree/d3b27c0074
charts: [csi-driver-nfs]
images: [nfsplugin]
drivers: [nfs.csi.k8s.io]
classValues: [storageClass.name, storageClasses.name]
cleansUp: directory on the NFS server
---
story: The chart's values name the class that it makes.
releases:
  driver:
    chart: {name: csi-driver-nfs}
    namespace: kube-system
    values: {storageClass: {create: true, name: filer}}
manifests:
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {storageClassName: filer}
order:
- [claim, driver]
