title: Flux's sync
source:
- https://github.com/fluxcd-community/helm-charts/tree/82a385b005
charts: [flux2-sync, flux2-notification]
requires: [flux]
---
story: One chart holds the custom resources, and another their operator.
releases:
  operator:
    chart: {name: flux2}
    namespace: operators
  resources:
    chart: {name: flux2-sync}
    namespace: shop
order:
- [resources, operator]
