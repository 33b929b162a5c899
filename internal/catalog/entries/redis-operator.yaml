title: the Redis operator
source:
- https://github.com/OT-CONTAINER-KIT/redis-operator/tree/5dd04e1741
apis: [redis.redis.opstreelabs.in]
charts: [redis-operator]
images: [redis-operator]
cleansUp: volumes
deletion:
  outcomes:
  - {match: [Redis, RedisCluster, RedisReplication], field: spec.storage.keepAfterDelete, is: [true], then: Orphaned}
  - {match: [Redis, RedisCluster, RedisReplication], then: Destroyed}
---
story: The operator's finalizer deletes a cluster's claims.
releases:
  lookalike:
    chart: {name: redis-audit-operator}
    namespace: audit
  operator:
    chart: {name: redis-operator}
    namespace: redis
manifests:
  cluster:
    apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisCluster
    metadata: {name: cache, namespace: shop}
order:
- [cluster, operator]
never:
- [cluster, lookalike]
