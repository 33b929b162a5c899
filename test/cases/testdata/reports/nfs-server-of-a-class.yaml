source: rook/rook 6327
story: An NFS server goes before the pods that mount it, and they never finish unmounting.
manifests:
  server:
    apiVersion: nfs.rook.io/v1alpha1
    kind: NFSServer
    metadata: {name: files, namespace: storage}
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: shared}
    provisioner: nfs.rook.io/files-provisioner
    parameters: {nfsServerName: files, nfsServerNamespace: storage}
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop}
    spec: {storageClassName: shared}
  web:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec: {template: {spec: {volumes: [{name: uploads, persistentVolumeClaim: {claimName: uploads}}]}}}
order:
- [web, claim]
- [claim, server]
