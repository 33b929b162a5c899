title: the OpenSearch operator
source:
- https://github.com/opensearch-project/opensearch-k8s-operator/tree/ef6502ab27
apis: [opensearch.org, opensearch.opster.io]
charts: [opensearch-operator]
images: [opensearch-operator]
kinds:
- match: [opensearch.org, opensearch.opster.io]
  except: [OpenSearchCluster]
  refers:
  - {field: spec.opensearchCluster, to: [OpenSearchCluster], need: Host, why: the operator deletes this through that cluster's API}
deletion:
  outcomes:
  - {match: [OpenSearchCluster], then: Destroyed}
---
story: A role is deleted through its cluster.
releases:
  lookalike:
    chart: {name: opensearch-audit-operator}
    namespace: audit
  operator:
    chart: {name: opensearch-operator}
    namespace: search
manifests:
  cluster:
    apiVersion: opensearch.org/v1
    kind: OpenSearchCluster
    metadata: {name: main, namespace: search}
  role:
    apiVersion: opensearch.org/v1
    kind: OpensearchRole
    metadata: {name: reader, namespace: search}
    spec: {opensearchCluster: {name: main}}
order:
- [role, cluster]
- [cluster, operator]
never:
- [cluster, lookalike]
