title: provider-keycloak
source:
- https://github.com/crossplane-contrib/provider-keycloak/tree/b29d027a9e/package/crds
kinds:
# Keycloak's roles are given to its users. No resource acts as one.
- match: ['*keycloak.crossplane.io', '*keycloak.m.crossplane.io']
  isNot: [Identity, Grant]
---
story: A client's role policy is no grant that a role's other users need.
desired:
  role:
    apiVersion: role.keycloak.crossplane.io/v1alpha1
    kind: Role
    metadata: {name: role}
    spec: {forProvider: {}}
  policy:
    apiVersion: openidclient.keycloak.crossplane.io/v1alpha1
    kind: ClientRolePolicy
    metadata: {name: policy}
    spec: {forProvider: {role: [{idRef: {name: role}}]}}
  mapper:
    apiVersion: client.keycloak.crossplane.io/v1alpha1
    kind: RoleMapper
    metadata: {name: mapper}
    spec: {forProvider: {roleIdRef: {name: role}}}
order:
- [mapper, role]
never:
- [mapper, policy]
