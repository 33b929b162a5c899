title: the MariaDB operator
source:
- https://github.com/mariadb-operator/mariadb-operator/tree/8970edf836
apis: [k8s.mariadb.com]
charts: [mariadb-operator]
crdCharts: [mariadb-operator-crds]
packages: [mariadb-operator]
images: [mariadb-operator]
kinds:
- match: [MariaDB]
  is: [Server]
  creates: [Storage]
- match: [k8s.mariadb.com]
  except: [MariaDB]
  refers:
  - {field: spec.mariaDbRef, to: [MariaDB, ExternalMariaDB], need: Host, why: the operator connects to that server to delete it}
- match: [Grant]
  refers:
  - {field: spec.username, to: [User], by: [spec.name, metadata.name]}
  - {field: spec.database, to: [Database], by: [spec.name, metadata.name]}
- match: [Connection]
  writes:
  - {name: '{spec.secretName|metadata.name}'}
deletion:
  outcomes:
  - {match: [Database, User, Grant], field: spec.cleanupPolicy, is: [Skip], then: Orphaned}
  - {match: [MariaDB, Database, User], then: Destroyed}
---
story: A grant is revoked from a user that exists, on a server that answers.
releases:
  operator:
    chart: {name: mariadb-operator}
    namespace: mariadb
manifests:
  server:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: MariaDB
    metadata: {name: main, namespace: shop}
  user:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: User
    metadata: {name: web, namespace: shop}
    spec: {mariaDbRef: {name: main}}
  grant:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: Grant
    metadata: {name: all, namespace: shop}
    spec: {mariaDbRef: {name: main}, username: web}
order:
- [grant, user]
- [user, server]
- [server, operator]
