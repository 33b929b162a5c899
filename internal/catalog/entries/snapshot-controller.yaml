title: the snapshot controller
source:
- https://github.com/kubernetes-csi/external-snapshotter/tree/afb2f0d85e
- https://github.com/piraeusdatastore/helm-charts/tree/5d733d8c44
apis: [snapshot.storage.k8s.io, groupsnapshot.storage.k8s.io]
charts: [snapshot-controller]
addons: [snapshot-controller]
images: [snapshot-controller]
cleansUp: snapshot
kinds:
- match: [VolumeSnapshotClass, VolumeGroupSnapshotClass]
  is: [Class, Plain]
# A bound content is kept until its snapshot is being deleted. The snapshot then deletes
# the content and waits for it, so a Usage in either direction would deadlock.
- match: [VolumeSnapshot]
  refers:
  - {field: spec.source.volumeSnapshotContentName, to: [VolumeSnapshotContent], waits: SelfAndDeletes}
  - {field: spec.volumeSnapshotClassName, to: [VolumeSnapshotClass], need: Controller, why: the class names the driver that deletes this snapshot}
  notReferences: [spec.source.persistentVolumeClaimName]
- match: [VolumeGroupSnapshot]
  refers:
  - {field: spec.source.volumeGroupSnapshotContentName, to: [VolumeGroupSnapshotContent], waits: SelfAndDeletes}
  - {field: spec.volumeGroupSnapshotClassName, to: [VolumeGroupSnapshotClass], need: Controller, why: the class names the driver that deletes these snapshots}
- match: [VolumeSnapshotContent]
  refers:
  - {field: spec.volumeSnapshotRef, to: [VolumeSnapshot], waits: Self}
- match: [VolumeGroupSnapshotContent]
  refers:
  - {field: spec.volumeGroupSnapshotRef, to: [VolumeGroupSnapshot], waits: Self}
deletion:
  outcomes:
  - {match: [VolumeSnapshotContent, VolumeGroupSnapshotContent], field: spec.deletionPolicy, is: [Retain], then: Orphaned}
  - {match: [VolumeSnapshot, VolumeSnapshotContent, VolumeGroupSnapshot, VolumeGroupSnapshotContent], then: Destroyed}
---
story: A snapshot and its content order themselves, and both need the controller and the driver.
desired:
  snapshot:
    apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshot
    metadata: {name: nightly, namespace: shop}
    spec: {source: {volumeSnapshotContentName: imported}}
  content:
    apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshotContent
    metadata: {name: imported}
    spec: {driver: ebs.csi.aws.com, deletionPolicy: Delete, volumeSnapshotRef: {name: nightly, namespace: shop}}
releases:
  controller:
    chart: {name: snapshot-controller}
    namespace: kube-system
  driver:
    chart: {name: aws-ebs-csi-driver}
    namespace: kube-system
order:
- [snapshot, controller]
- [content, controller]
- [content, driver]
never:
- [content, snapshot]
- [snapshot, content]
