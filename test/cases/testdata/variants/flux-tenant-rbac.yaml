story: A Kustomization acts as an account whose rights are in a Role of its own.
manifests:
  account:
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: deployer, namespace: shop}
  role:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: apply, namespace: shop}
    rules: [{apiGroups: ['*'], resources: ['*'], verbs: ['*']}]
  binding:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: apply, namespace: shop}
    roleRef: {kind: Role, name: apply}
    subjects: [{kind: ServiceAccount, name: deployer, namespace: shop}]
  apps:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: shop}
    spec: {prune: true, serviceAccountName: deployer}
order:
- [apps, account]
- [apps, binding]
- [apps, role]
---
story: Only the binding is composed, and it is cluster-wide.
manifests:
  binding:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: deployer}
    roleRef: {kind: ClusterRole, name: cluster-admin}
    subjects: [{kind: ServiceAccount, name: deployer, namespace: shop}]
  unrelated:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: viewer}
    roleRef: {kind: ClusterRole, name: view}
    subjects: [{kind: ServiceAccount, name: deployer, namespace: blog}]
  release:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec: {serviceAccountName: deployer, chart: {spec: {chart: storefront}}}
order:
- [release, binding]
never:
- [release, unrelated]
---
story: An operator that the catalog does not know acts as the account that its resource names.
manifests:
  account:
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: deployer, namespace: shop}
  binding:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: admin, namespace: shop}
    roleRef: {kind: ClusterRole, name: admin}
    subjects: [{kind: ServiceAccount, name: deployer}]
  app:
    apiVersion: kappctrl.k14s.io/v1alpha1
    kind: App
    metadata: {name: web, namespace: shop}
    spec: {serviceAccountName: deployer}
order:
- [app, account]
- [app, binding]
