title: the Logging operator
source:
- https://github.com/kube-logging/logging-operator/tree/51679aa50c
apis: [logging.banzaicloud.io, logging-extensions.banzaicloud.io]
charts: [logging-operator]
crdCharts: [logging-operator-crds]
images: [logging-operator]
kinds:
- match: ['*Flow', '*Output']
  is: [Plain]
---
story: The operator has finalizers on a Logging.
releases:
  lookalike:
    chart: {name: logging-audit-operator}
    namespace: audit
  operator:
    chart: {name: logging-operator}
    namespace: logging
manifests:
  logging:
    apiVersion: logging.banzaicloud.io/v1beta1
    kind: Logging
    metadata: {name: main}
    spec: {controlNamespace: logging}
order:
- [logging, operator]
never:
- [logging, lookalike]
