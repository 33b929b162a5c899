title: the Redis operator
source:
- https://github.com/spotahome/redis-operator/tree/632aa3da88
apis: [databases.spotahome.com]
charts: [redis-operator]
images: [spotahome/redis-operator]
deletion:
  outcomes:
  - {match: [RedisFailover], field: spec.redis.storage.keepAfterDeletion, is: [true], then: Orphaned}
  - {match: [RedisFailover], then: Destroyed}
---
story: Two operators go by one name, and each serves its own API.
releases:
  operator:
    chart: {name: redis-operator}
    namespace: redis
manifests:
  cache:
    apiVersion: databases.spotahome.com/v1
    kind: RedisFailover
    metadata: {name: cache, namespace: shop}
order:
- [cache, operator]
