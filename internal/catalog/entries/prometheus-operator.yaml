title: the Prometheus Operator
source:
- https://github.com/prometheus-community/helm-charts/tree/cf408a290a
- https://github.com/prometheus-operator/kube-prometheus/tree/4d719f1dea
- https://github.com/bitnami/charts/blob/0087dd52de/bitnami/kube-prometheus/Chart.yaml
apis: [monitoring.coreos.com]
charts: [kube-prometheus-stack, kube-prometheus]
crdCharts: [prometheus-operator-crds]
images: [prometheus-operator/prometheus-operator]
switches: [serviceMonitor, podMonitor, prometheusRule]
kinds:
# By default none of its kinds has a finalizer, and a server's claims outlive it.
- match: [monitoring.coreos.com]
  is: [Plain]
- match: [ServiceMonitor, PodMonitor, Probe, PrometheusRule, ScrapeConfig, AlertmanagerConfig]
  notReferences: [spec]
- match: [Prometheus]
  notReferences: [spec.alerting]
---
story: A monitor has nothing to clean up, so it keeps neither its Service nor its token.
manifests:
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop, labels: {app: web}}
  token:
    apiVersion: v1
    kind: Secret
    metadata: {name: scrape, namespace: shop}
  monitor:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: web, namespace: shop}
    spec: {selector: {matchLabels: {app: web}}, endpoints: [{bearerTokenSecret: {name: scrape, key: token}}]}
most: 0
