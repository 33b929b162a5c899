title: the Ceph CSI driver
source:
- https://github.com/ceph/ceph-csi/tree/52fcb7b00c
charts: [ceph-csi-rbd, ceph-csi-cephfs]
drivers: [rbd.csi.ceph.com, cephfs.csi.ceph.com]
classValues: [storageClass.name]
cleansUp: volume in Ceph
---
story: A claim needs the driver that its class names, and no other.
releases:
  lookalike:
    chart: {name: ceph-csi-rbd-audit-operator}
    namespace: audit
  driver:
    chart: {name: ceph-csi-rbd}
    namespace: storage
  other:
    chart: {name: aws-ebs-csi-driver}
    namespace: kube-system
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: shared}
    provisioner: rbd.csi.ceph.com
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
