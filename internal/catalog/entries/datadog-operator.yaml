title: the Datadog operator
source:
- https://github.com/DataDog/datadog-operator/tree/55db53165d
apis: [datadoghq.com]
charts: [datadog-operator]
packages: [datadog-operator]
images: [datadoghq/operator]
kinds:
- match: [DatadogMonitor, DatadogDashboard, DatadogSLO]
  cleansUp: copy in Datadog
---
story: A monitor that is left in Datadog goes on alerting.
releases:
  lookalike:
    chart: {name: datadog-audit-operator}
    namespace: audit
  operator:
    chart: {name: datadog-operator}
    namespace: datadog
manifests:
  monitor:
    apiVersion: datadoghq.com/v1alpha1
    kind: DatadogMonitor
    metadata: {name: latency, namespace: shop}
order:
- [monitor, operator]
never:
- [monitor, lookalike]
