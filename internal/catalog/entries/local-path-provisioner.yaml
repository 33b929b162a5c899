title: the local path provisioner
source:
- https://github.com/rancher/local-path-provisioner/tree/9fa2a62eda
charts: [local-path-provisioner]
images: [local-path-provisioner]
drivers: [rancher.io/local-path, 'cluster.local/*local-path-provisioner']
classes: [local-path]
classValues: [storageClass.name]
cleansUp: directory on the node
---
story: The provisioner removes a claim's directory.
releases:
  lookalike:
    chart: {name: local-path-provisioner-audit-operator}
    namespace: audit
  provisioner:
    chart: {name: local-path-provisioner}
    namespace: storage
manifests:
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {storageClassName: local-path}
order:
- [claim, provisioner]
never:
- [claim, lookalike]
