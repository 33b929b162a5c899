title: Trident
source:
- https://github.com/NetApp/trident/tree/71dd716184
charts: [trident-operator]
drivers: [csi.trident.netapp.io]
apis: [trident.netapp.io]
images: [trident-operator]
kinds:
- match: [storage.k8s.io/StorageClass]
  refers:
  - {field: parameters.backendType, to: [TridentBackendConfig], by: [spec.storageDriverName], anyNamespace: true, need: Host, why: that backend holds this class's volumes}
cleansUp: volume
---
story: A claim needs the driver that its class names, and no other.
releases:
  lookalike:
    chart: {name: trident-audit-operator}
    namespace: audit
  driver:
    chart: {name: trident-operator}
    namespace: storage
  other:
    chart: {name: aws-ebs-csi-driver}
    namespace: kube-system
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: shared}
    provisioner: csi.trident.netapp.io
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
