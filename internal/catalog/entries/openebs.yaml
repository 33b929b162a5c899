title: OpenEBS
source:
- https://github.com/openebs/openebs/tree/40ecac60f7
apis: [openebs.io, '*.openebs.io']
charts: [openebs, lvm-localpv, localpv-provisioner, mayastor]
drivers: [openebs.io/local, local.csi.openebs.io, io.openebs.csi-mayastor]
classes: [openebs-hostpath]
cleansUp: volume
---
story: The driver removes a claim's logical volume.
releases:
  lookalike:
    chart: {name: openebs-audit-operator}
    namespace: audit
  openebs:
    chart: {name: openebs}
    namespace: openebs
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: lvm}
    provisioner: local.csi.openebs.io
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {storageClassName: lvm}
order:
- [claim, openebs]
never:
- [claim, lookalike]
