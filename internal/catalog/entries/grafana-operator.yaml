title: the Grafana operator
source:
- https://github.com/grafana/grafana-operator/tree/60d3ebd2b2
apis: [grafana.integreatly.org]
charts: [grafana-operator]
packages: [grafana-operator]
images: [grafana-operator]
kinds:
- match: [Grafana]
  writes:
  - {name: '{metadata.name}-admin-credentials'}
- match: [grafana.integreatly.org]
  except: [Grafana]
  cleansUp: copy in Grafana
  refers:
  - {field: spec.instanceSelector, selector: true, to: [Grafana], anyNamespace: true, connects: true, need: Host, why: the operator deletes this through that Grafana's API}
  - {field: spec.folderRef, to: [GrafanaFolder], need: Host, why: the folder contains it}
---
story: A data source is deleted through its Grafana. Other charts from the same repository do not serve it.
releases:
  operator:
    chart: {name: grafana-operator, repository: 'https://grafana.github.io/helm-charts'}
    namespace: monitoring
  traces:
    chart: {name: tempo, repository: 'https://grafana.github.io/helm-charts'}
    namespace: monitoring
manifests:
  grafana:
    apiVersion: grafana.integreatly.org/v1beta1
    kind: Grafana
    metadata: {name: main, namespace: monitoring, labels: {dashboards: main}}
  source:
    apiVersion: grafana.integreatly.org/v1beta1
    kind: GrafanaDatasource
    metadata: {name: metrics, namespace: monitoring}
    spec: {instanceSelector: {matchLabels: {dashboards: main}}}
order:
- [source, grafana]
- [grafana, operator]
never:
- [source, traces]
