title: Velero
source:
- https://github.com/vmware-tanzu/velero/tree/d30d389b56
- https://github.com/vmware-tanzu/helm-charts/tree/73466ca986
apis: [velero.io]
charts: [velero]
images: [velero/velero]
kinds:
- match: [Schedule, Backup, BackupStorageLocation, VolumeSnapshotLocation]
  is: [Plain]
  notReferences: [spec.includedNamespaces, spec.excludedNamespaces, spec.template.includedNamespaces, spec.template.excludedNamespaces]
- match: [Restore]
  cleansUp: logs in the backup store
  refers:
  - {to: [BackupStorageLocation], need: Access, why: Velero deletes this restore's logs from that location}
---
story: A Restore has a finalizer that deletes files from the backup store.
releases:
  velero:
    chart: {name: velero}
    namespace: velero
manifests:
  location:
    apiVersion: velero.io/v1
    kind: BackupStorageLocation
    metadata: {name: default, namespace: velero}
  restore:
    apiVersion: velero.io/v1
    kind: Restore
    metadata: {name: seed, namespace: velero}
    spec: {backupName: nightly}
order:
- [restore, velero]
- [restore, location]
