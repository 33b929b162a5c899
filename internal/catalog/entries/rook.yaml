title: the Rook operator
source:
- https://github.com/rook/rook/tree/d0c3b9ce6d
apis: [ceph.rook.io, objectbucket.io]
charts: [rook-ceph]
images: [rook/ceph]
# Each name starts with the operator's namespace.
drivers: ['*.rbd.csi.ceph.com', '*.cephfs.csi.ceph.com', '*.nfs.csi.ceph.com', '*.ceph.rook.io/bucket']
cleansUp: storage in Ceph
kinds:
- match: [ceph.rook.io]
  except: [CephCluster, CephCOSIDriver]
  refers:
  - {to: [CephCluster], need: Host, why: the operator deletes this in the Ceph cluster of its namespace}
- match: [CephBlockPoolRadosNamespace]
  refers:
  - {field: spec.blockPoolName, to: [CephBlockPool], need: Host, why: the pool contains it}
- match: [CephFilesystemSubVolumeGroup]
  refers:
  - {field: spec.filesystemName, to: [CephFilesystem], need: Host, why: the file system contains it}
- match: [CephObjectStoreUser]
  writes:
  - {name: 'rook-ceph-object-user-{spec.store}-{metadata.name}'}
  refers:
  - {field: spec.store, to: [CephObjectStore], need: Host, why: the object store contains this user}
- match: [ObjectBucketClaim]
  writes:
  - {name: '{metadata.name}'}
  refers:
  - {field: spec.storageClassName, to: [storage.k8s.io/StorageClass], need: Controller, why: the class says which object store has this claim's bucket}
- match: [csi.ceph.io/OperatorConfig]
  is: [Plain]
- match: [storage.k8s.io/StorageClass]
  refers:
  - {field: provisioner, to: [csi.ceph.io/Driver], anyNamespace: true, need: Controller, why: it runs the driver that deletes this class's volumes}
  - {field: parameters.pool, to: [CephBlockPool], anyNamespace: true, need: Host, why: the pool holds this class's volumes}
  - {field: parameters.fsName, to: [CephFilesystem], anyNamespace: true, need: Host, why: the file system holds this class's volumes}
  - {field: parameters.objectStoreName, to: [CephObjectStore], anyNamespace: true, need: Host, why: the object store holds this class's buckets}
deletion:
  outcomes:
  - {match: [CephCluster, CephBlockPool, CephFilesystem, CephFilesystemSubVolumeGroup, CephObjectStore, ObjectBucketClaim], then: Destroyed}
---
story: A claim's image is deleted from its pool, by the driver that the operator runs.
releases:
  operator:
    chart: {name: rook-ceph}
    namespace: rook-ceph
manifests:
  cluster:
    apiVersion: ceph.rook.io/v1
    kind: CephCluster
    metadata: {name: main, namespace: rook-ceph}
  pool:
    apiVersion: ceph.rook.io/v1
    kind: CephBlockPool
    metadata: {name: fast, namespace: rook-ceph}
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: block}
    provisioner: rook-ceph.rbd.csi.ceph.com
    parameters: {pool: fast}
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {storageClassName: block}
order:
- [claim, pool]
- [pool, cluster]
- [cluster, operator]
