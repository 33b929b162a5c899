title: the Mountpoint for S3 CSI driver
source:
- https://github.com/awslabs/mountpoint-s3-csi-driver/tree/57c6bedb46
charts: [aws-mountpoint-s3-csi-driver]
drivers: [s3.csi.aws.com]
addons: [aws-mountpoint-s3-csi-driver]
images: [aws-mountpoint-s3-csi-driver]
serviceAccounts: [s3-csi-driver-sa]
cleansUp: mounts
---
story: A claim needs the driver that its class names, and no other.
releases:
  lookalike:
    chart: {name: aws-mountpoint-s3-csi-driver-audit-operator}
    namespace: audit
  driver:
    chart: {name: aws-mountpoint-s3-csi-driver}
    namespace: storage
  other:
    chart: {name: aws-ebs-csi-driver}
    namespace: kube-system
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: shared}
    provisioner: s3.csi.aws.com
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
