title: the OpenTelemetry operator
source:
- https://github.com/open-telemetry/opentelemetry-operator/tree/be8944414a
- https://github.com/open-telemetry/opentelemetry-helm-charts/tree/dd5665c06f
apis: [opentelemetry.io]
charts: [opentelemetry-operator, opentelemetry-kube-stack]
packages: [opentelemetry-operator]
images: [opentelemetry-operator]
# Its chart has a Certificate for the webhook.
requires: [cert-manager]
kinds:
- match: [Instrumentation]
  is: [Plain]
- match: [OpenTelemetryCollector]
  notReferences: [spec.config]
---
story: A collector's finalizer removes its cluster-wide rights.
releases:
  operator:
    chart: {name: opentelemetry-operator}
    namespace: otel
  certificates:
    chart: {name: cert-manager}
    namespace: cert-manager
manifests:
  collector:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: main, namespace: otel}
order:
- [collector, operator]
- [operator, certificates]
