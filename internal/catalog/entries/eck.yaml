title: the Elastic operator
source:
- https://github.com/elastic/cloud-on-k8s/tree/7b93383d8e
apis: ['*.k8s.elastic.co']
charts: [eck-operator]
crdCharts: [eck-operator-crds]
images: [eck-operator]
kinds:
- match: [Elasticsearch]
  is: [Server]
  creates: [Storage]
  writes:
  - {name: '{metadata.name}-es-elastic-user'}
  - {name: '{metadata.name}-es-http-certs-public'}
deletion:
  outcomes:
  - {match: [Elasticsearch], field: spec.volumeClaimDeletePolicy, is: [DeleteOnScaledownOnly], then: Orphaned}
  - {match: [Elasticsearch], then: Destroyed}
---
story: An application protects the Elasticsearch whose password it reads.
manifests:
  search:
    apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: search, namespace: shop}
  web:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec: {template: {spec: {containers: [{name: main, envFrom: [{secretRef: {name: search-es-elastic-user}}]}]}}}
order:
- [web, search]
