title: the EBS CSI driver
source:
- https://github.com/kubernetes-sigs/aws-ebs-csi-driver/tree/429e202e58
charts: [aws-ebs-csi-driver]
addons: [aws-ebs-csi-driver]
images: [aws-ebs-csi-driver]
serviceAccounts: [ebs-csi-controller-sa]
# Kubernetes hands the volumes of its old plugin to this driver. EKS's own class, gp2, uses that plugin.
drivers: [ebs.csi.aws.com, kubernetes.io/aws-ebs]
classes: [gp2, gp3, ebs-csi-default-sc]
classValues: [storageClasses.name]
serves: [Storage]
cleansUp: EBS volume
---
story: A claim that names no class gets an EBS volume, which only the driver deletes.
releases:
  driver:
    chart: {name: aws-ebs-csi-driver}
    namespace: kube-system
manifests:
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec: {accessModes: [ReadWriteOnce]}
order:
- [claim, driver]
