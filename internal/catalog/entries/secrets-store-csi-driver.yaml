title: the Secrets Store CSI driver
source:
- https://github.com/kubernetes-sigs/secrets-store-csi-driver/tree/0aad886f70
apis: [secrets-store.csi.x-k8s.io]
charts: [secrets-store-csi-driver]
images: [csi-secrets-store/driver]
drivers: [secrets-store.csi.k8s.io]
cleansUp: mounts
kinds:
- match: [SecretProviderClass]
  is: [Plain]
  writes:
  - {field: spec.secretObjects.secretName}
---
story: A pod stays Terminating until the driver has unmounted its volume.
releases:
  lookalike:
    chart: {name: secrets-store-csi-driver-audit-operator}
    namespace: audit
  driver:
    chart: {name: secrets-store-csi-driver}
    namespace: kube-system
manifests:
  web:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec: {template: {spec: {volumes: [{name: keys, csi: {driver: secrets-store.csi.k8s.io}}]}}}
order:
- [web, driver]
never:
- [web, lookalike]
