title: the Hetzner CSI driver
source:
- https://github.com/hetznercloud/csi-driver/tree/53ead0b2b8
charts: [hcloud-csi]
images: [hcloud-csi-driver]
drivers: [csi.hetzner.cloud]
classes: [hcloud-volumes]
classValues: [storageClasses.name]
serves: [Storage]
cleansUp: volume
---
story: The chart makes the class that another chart's values name.
releases:
  driver:
    chart: {name: hcloud-csi}
    namespace: kube-system
  shop:
    chart: {name: storefront}
    namespace: shop
    values: {persistence: {enabled: true, storageClass: hcloud-volumes}}
  lookalike:
    chart: {name: hcloud-audit-operator}
    namespace: audit
order:
- [shop, driver]
never:
- [shop, lookalike]
