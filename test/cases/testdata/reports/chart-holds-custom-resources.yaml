source: opensearch-project/opensearch-k8s-operator 814
story: One chart holds a cluster and its roles, and another the operator. A role keeps its finalizer once the operator has gone.
releases:
  operator:
    chart: {name: opensearch-operator, repository: 'https://opensearch-project.github.io/opensearch-k8s-operator'}
    namespace: operators
  search:
    chart: {name: opensearch-cluster, repository: 'https://opensearch-project.github.io/opensearch-k8s-operator'}
    namespace: search
    values: {roles: [{name: reader}]}
order:
- [search, operator]
