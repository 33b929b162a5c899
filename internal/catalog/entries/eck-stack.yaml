title: the Elastic stack
source:
- https://github.com/elastic/cloud-on-k8s/tree/7b93383d8e
charts: [eck-stack, eck-elasticsearch, eck-kibana, eck-agent, eck-beats, eck-fleet-server, eck-logstash, eck-apm-server]
requires: [eck]
---
story: One chart holds the custom resources, and another their operator.
releases:
  operator:
    chart: {name: eck-operator}
    namespace: operators
  resources:
    chart: {name: eck-stack}
    namespace: shop
order:
- [resources, operator]
