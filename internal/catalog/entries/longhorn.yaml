title: Longhorn
source:
- https://github.com/longhorn/longhorn/tree/bb2f2223a6
apis: [longhorn.io]
charts: [longhorn]
images: [longhorn-manager]
drivers: [driver.longhorn.io]
classes: [longhorn, longhorn-static]
serves: [Storage]
cleansUp: volume
kinds:
- match: [RecurringJob, Setting]
  is: [Plain]
deletion:
  outcomes:
  - {match: [Volume, Backup, BackupVolume, Snapshot], then: Destroyed}
---
story: A StatefulSet's claims use the class that the chart makes.
releases:
  lookalike:
    chart: {name: longhorn-audit-operator}
    namespace: audit
  longhorn:
    chart: {name: longhorn}
    namespace: longhorn-system
manifests:
  database:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db, namespace: shop}
    spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: longhorn}}]}
order:
- [database, longhorn]
never:
- [database, lookalike]
