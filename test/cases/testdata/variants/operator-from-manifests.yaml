story: The operator is a StatefulSet with a Role that covers the whole group. A reader of that group is no operator.
manifests:
  operator:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: manager, namespace: queues}
    spec: {template: {spec: {serviceAccountName: manager, volumes: [{name: config, configMap: {name: settings}}]}}}
  settings:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: queues}
  role:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: manager, namespace: queues}
    rules: [{apiGroups: [queues.example.org], resources: ['*'], verbs: ['*']}]
  binding:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: manager, namespace: queues}
    roleRef: {kind: Role, name: manager}
    subjects: [{kind: ServiceAccount, name: manager, namespace: queues}]
  viewer:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: viewer, namespace: queues}
    spec: {template: {spec: {serviceAccountName: viewer}}}
  view:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: viewer, namespace: queues}
    rules: [{apiGroups: [queues.example.org], resources: ['*'], verbs: [get, list, watch]}]
  viewing:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: viewer, namespace: queues}
    roleRef: {kind: Role, name: viewer}
    subjects: [{kind: ServiceAccount, name: viewer, namespace: queues}]
  queue:
    apiVersion: queues.example.org/v1
    kind: Queue
    metadata: {name: orders, namespace: queues}
order:
- [queue, operator]
- [queue, role]
- [queue, binding]
- [queue, settings]
never:
- [queue, viewer]
---
story: The operator's rights are not composed here, and only its image says what it is.
manifests:
  operator:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: manager, namespace: cnpg-system}
    spec: {template: {spec: {containers: [{name: main, image: 'ghcr.io/cloudnative-pg/cloudnative-pg:1.27.0'}]}}}
  web:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec: {template: {spec: {containers: [{name: main, image: registry.example.org/web}]}}}
  database:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
order:
- [database, operator]
never:
- [database, web]
---
story: The operator's role is aggregated from others.
manifests:
  operator:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: manager, namespace: queues}
    spec: {template: {spec: {serviceAccountName: manager}}}
  role:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: manager}
    aggregationRule: {clusterRoleSelectors: [{matchLabels: {part-of: manager}}]}
  part:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: queues, labels: {part-of: manager}}
    rules: [{apiGroups: [queues.example.org], resources: [policies], verbs: [get, patch]}]
  binding:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: manager}
    roleRef: {kind: ClusterRole, name: manager}
    subjects: [{kind: ServiceAccount, name: manager, namespace: queues}]
  policy:
    apiVersion: queues.example.org/v1
    kind: Policy
    metadata: {name: orders, namespace: shop}
order:
- [policy, operator]
- [policy, role]
- [policy, part]
- [policy, binding]
