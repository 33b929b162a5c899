source: kubernetes-sigs/aws-efs-csi-driver 1382
story: The driver mounts the file system to delete a claim's directory, so it needs a mount target.
desired:
  files:
    apiVersion: efs.aws.upbound.io/v1beta1
    kind: FileSystem
    metadata: {name: files}
    spec: {forProvider: {}}
  target:
    apiVersion: efs.aws.upbound.io/v1beta1
    kind: MountTarget
    metadata: {name: target}
    spec: {forProvider: {fileSystemIdRef: {name: files}}}
releases:
  driver:
    chart: {name: aws-efs-csi-driver}
    namespace: kube-system
    values: {controller: {deleteAccessPointRootDir: true}}
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: shared}
    provisioner: efs.csi.aws.com
    parameters: {fileSystemId: fs-03c9e1b7a5d2f8640}
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop}
    spec: {storageClassName: shared}
status:
  files:
    atProvider: {id: fs-03c9e1b7a5d2f8640}
resolved:
  files:
    metadata: {annotations: {crossplane.io/external-name: fs-03c9e1b7a5d2f8640}}
order:
- [claim, driver]
- [claim, files]
- [claim, target]
