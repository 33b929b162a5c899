title: the VictoriaMetrics operator
source:
- https://github.com/VictoriaMetrics/operator/tree/d0d258c86b
- https://github.com/VictoriaMetrics/helm-charts/tree/5823471ac2
apis: [operator.victoriametrics.com]
charts: [victoria-metrics-operator, victoria-metrics-k8s-stack]
crdCharts: [victoria-metrics-operator-crds]
images: [victoriametrics/operator]
kinds:
- match: ['VM*Scrape', VMScrapeConfig, VMProbe, VMRule]
  is: [Plain]
  notReferences: [spec]
deletion:
  outcomes:
  - {match: [VMSingle, VMCluster, VLSingle, VLCluster], then: Destroyed}
---
story: The operator has a finalizer on each component that it runs.
releases:
  lookalike:
    chart: {name: victoria-metrics-audit-operator}
    namespace: audit
  operator:
    chart: {name: victoria-metrics-operator}
    namespace: monitoring
manifests:
  agent:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMAgent
    metadata: {name: main, namespace: monitoring}
order:
- [agent, operator]
never:
- [agent, lookalike]
