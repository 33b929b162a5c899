title: the Knative operator
source:
- https://github.com/knative/operator/tree/b4f2c2549c
apis: [operator.knative.dev]
charts: [knative-operator]
packages: [knative-operator]
cleansUp: installed components
---
story: The operator's finalizer uninstalls Knative.
releases:
  lookalike:
    chart: {name: knative-audit-operator}
    namespace: audit
  operator:
    chart: {name: knative-operator}
    namespace: knative-operator
manifests:
  serving:
    apiVersion: operator.knative.dev/v1beta1
    kind: KnativeServing
    metadata: {name: main, namespace: knative-serving}
order:
- [serving, operator]
never:
- [serving, lookalike]
