title: the Tekton operator
source:
- https://github.com/tektoncd/operator/tree/390143289a
apis: [operator.tekton.dev]
charts: [tekton-operator]
packages: [tektoncd-operator]
cleansUp: installed components
---
story: The operator's finalizer uninstalls Tekton.
releases:
  lookalike:
    chart: {name: tekton-audit-operator}
    namespace: audit
  operator:
    chart: {name: tekton-operator}
    namespace: tekton-operator
manifests:
  config:
    apiVersion: operator.tekton.dev/v1alpha1
    kind: TektonConfig
    metadata: {name: config}
order:
- [config, operator]
never:
- [config, lookalike]
