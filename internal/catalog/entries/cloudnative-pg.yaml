title: CloudNativePG
source:
- https://github.com/cloudnative-pg/cloudnative-pg/tree/a95a534dbe
- https://github.com/cloudnative-pg/charts/tree/b21ad2dac7
apis: [postgresql.cnpg.io]
charts: [cloudnative-pg]
packages: [cloudnative-pg]
images: [cloudnative-pg/cloudnative-pg]
kinds:
- match: [Cluster]
  is: [Server]
  creates: [Storage]
  writes:
  - {name: '{metadata.name}-app'}
  - {name: '{metadata.name}-superuser'}
  - {name: '{metadata.name}-ca'}
  - {name: '{metadata.name}-server'}
  - {name: '{metadata.name}-replication'}
  refers:
  - {field: spec.plugins.parameters.barmanObjectName, to: [barmancloud.cnpg.io/ObjectStore], need: Access, why: the cluster archives its last changes there as it stops}
- match: [Database, DatabaseRole, Publication, Subscription, Pooler, Backup, ScheduledBackup]
  refers:
  - {field: spec.cluster, to: [Cluster], need: Host, why: it lives in that PostgreSQL cluster}
- match: [Publication, Subscription]
  refers:
  - {field: spec.dbname, to: [Database], by: [spec.name], need: Host, why: it lives in that database}
- match: [ImageCatalog, ClusterImageCatalog, Pooler, ScheduledBackup]
  is: [Plain]
deletion:
  outcomes:
  - {match: [Cluster], then: Destroyed}
  - {match: [Database], field: spec.databaseReclaimPolicy, is: [delete], then: Destroyed}
---
story: A database is dropped by its cluster's primary. An application protects the cluster whose password it reads.
releases:
  operator:
    chart: {name: cloudnative-pg}
    namespace: cnpg-system
  driver:
    chart: {name: aws-ebs-csi-driver}
    namespace: kube-system
manifests:
  cluster:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: main, namespace: shop}
  database:
    apiVersion: postgresql.cnpg.io/v1
    kind: Database
    metadata: {name: orders, namespace: shop}
    spec: {name: orders, cluster: {name: main}}
  web:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec: {template: {spec: {containers: [{name: main, envFrom: [{secretRef: {name: main-app}}]}]}}}
order:
- [database, cluster]
- [web, cluster]
- [cluster, operator]
- [cluster, driver]
