title: the EFS CSI driver
source:
- https://github.com/kubernetes-sigs/aws-efs-csi-driver/tree/a4fc67600b
charts: [aws-efs-csi-driver]
addons: [aws-efs-csi-driver]
images: [aws-efs-csi-driver]
serviceAccounts: [efs-csi-controller-sa]
drivers: [efs.csi.aws.com]
classValues: [storageClasses.name]
cleansUp: EFS access point
---
story: The driver deletes a claim's access point in the file system that its class names.
desired:
  files:
    apiVersion: efs.aws.upbound.io/v1beta1
    kind: FileSystem
    metadata: {name: files}
    spec: {forProvider: {}}
releases:
  lookalike:
    chart: {name: aws-efs-csi-driver-audit-operator}
    namespace: audit
  driver:
    chart: {name: aws-efs-csi-driver}
    namespace: kube-system
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: shared}
    provisioner: efs.csi.aws.com
    parameters: {fileSystemId: fs-0a1b2c3d4e5f60718}
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {storageClassName: shared}
status:
  files:
    atProvider: {id: fs-0a1b2c3d4e5f60718}
resolved:
  files:
    metadata: {annotations: {crossplane.io/external-name: fs-0a1b2c3d4e5f60718}}
order:
- [claim, driver]
- [claim, files]
never:
- [claim, lookalike]
