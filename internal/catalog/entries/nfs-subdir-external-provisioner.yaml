title: the NFS provisioner
source:
- https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/tree/59a3ca2cd1
charts: [nfs-subdir-external-provisioner]
drivers: ['*/*nfs-subdir-external-provisioner']
images: [nfs-subdir-external-provisioner]
classes: [nfs-client]
classValues: [storageClass.name, storageClass.provisionerName]
cleansUp: directory on the NFS server
---
story: A claim needs the driver that its class names, and no other.
releases:
  lookalike:
    chart: {name: nfs-subdir-external-provisioner-audit-operator}
    namespace: audit
  driver:
    chart: {name: nfs-subdir-external-provisioner}
    namespace: storage
  other:
    chart: {name: aws-ebs-csi-driver}
    namespace: kube-system
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: shared}
    provisioner: cluster.local/driver-nfs-subdir-external-provisioner
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {storageClassName: shared}
order:
- [claim, driver]
never:
- [claim, other]
- [claim, lookalike]
