story: The chart selects the pool by the label that Karpenter gives every node, and Karpenter is composed too.
releases:
  karpenter:
    chart: {name: karpenter}
    namespace: kube-system
  logs:
    chart: {name: loki}
    namespace: monitoring
    values: {singleBinary: {nodeSelector: {karpenter.sh/nodepool: metrics}}}
manifests:
  pool:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata: {name: metrics}
order:
- [logs, pool]
- [pool, karpenter]
---
story: A StatefulSet asks for the pool's label by affinity.
manifests:
  pool:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata: {name: data}
    spec: {template: {metadata: {labels: {tier: data}}}}
  other:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata: {name: batch}
    spec: {template: {metadata: {labels: {tier: batch}}}}
  database:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db, namespace: shop}
    spec:
      template:
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms: [{matchExpressions: [{key: tier, operator: In, values: [data]}]}]
order:
- [database, pool]
never:
- [database, other]
---
story: The pool is GKE's, and its cluster is not composed here.
desired:
  pool:
    apiVersion: container.gcp.upbound.io/v1beta1
    kind: NodePool
    metadata: {name: pool}
    spec: {forProvider: {cluster: shared, nodeConfig: {labels: {workload: metrics}}}}
releases:
  logs:
    chart: {name: loki}
    namespace: monitoring
    values: {nodeSelector: {workload: metrics}}
order:
- [logs, pool]
