title: the Ceph cluster
source:
- https://github.com/rook/rook/tree/d0c3b9ce6d
charts: [rook-ceph-cluster]
requires: [rook]
classes: [ceph-block, ceph-filesystem, ceph-bucket]
classValues: [cephBlockPools.storageClass.name, cephFileSystems.storageClass.name, cephObjectStores.storageClass.name]
serves: [Storage]
cleansUp: volume
---
story: One chart holds the cluster and its classes, and another the operator.
releases:
  operator:
    chart: {name: rook-ceph}
    namespace: rook-ceph
  cluster:
    chart: {name: rook-ceph-cluster}
    namespace: rook-ceph
manifests:
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {storageClassName: ceph-block}
order:
- [claim, cluster]
- [cluster, operator]
