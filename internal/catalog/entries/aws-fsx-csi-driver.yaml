title: the FSx for Lustre CSI driver
source:
- https://github.com/kubernetes-sigs/aws-fsx-csi-driver/tree/5b227125ad
charts: [aws-fsx-csi-driver]
drivers: [fsx.csi.aws.com]
addons: [aws-fsx-csi-driver]
images: [aws-fsx-csi-driver]
serviceAccounts: [fsx-csi-controller-sa]
cleansUp: file system
---
story: A claim needs the driver that its class names, and no other.
releases:
  lookalike:
    chart: {name: aws-fsx-csi-driver-audit-operator}
    namespace: audit
  driver:
    chart: {name: aws-fsx-csi-driver}
    namespace: storage
  other:
    chart: {name: aws-ebs-csi-driver}
    namespace: kube-system
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: shared}
    provisioner: fsx.csi.aws.com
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
