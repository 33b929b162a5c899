title: the Cinder CSI driver
source:
- https://github.com/kubernetes/cloud-provider-openstack/tree/c453fb7c9b
charts: [openstack-cinder-csi]
drivers: [cinder.csi.openstack.org]
images: [cinder-csi-plugin]
classes: [csi-cinder-sc-delete]
cleansUp: volume
---
story: A claim needs the driver that its class names, and no other.
releases:
  lookalike:
    chart: {name: openstack-cinder-csi-audit-operator}
    namespace: audit
  driver:
    chart: {name: openstack-cinder-csi}
    namespace: storage
  other:
    chart: {name: aws-ebs-csi-driver}
    namespace: kube-system
manifests:
  class:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: shared}
    provisioner: cinder.csi.openstack.org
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
