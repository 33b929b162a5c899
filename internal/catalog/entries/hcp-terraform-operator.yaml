title: the HCP Terraform operator
source:
- https://github.com/hashicorp/hcp-terraform-operator/tree/6c975cbee8
apis: [app.terraform.io]
charts: [hcp-terraform-operator]
images: [hcp-terraform-operator]
deletion:
  outcomes:
  - {match: [Workspace], field: spec.deletionPolicy, is: [retain], then: Orphaned}
  - {match: [Workspace, Module], then: Destroyed}
---
story: The operator deletes a workspace with that workspace's token.
releases:
  lookalike:
    chart: {name: hcp-terraform-audit-operator}
    namespace: audit
  operator:
    chart: {name: hcp-terraform-operator}
    namespace: terraform
manifests:
  token:
    apiVersion: v1
    kind: Secret
    metadata: {name: terraform, namespace: shop}
  workspace:
    apiVersion: app.terraform.io/v1alpha2
    kind: Workspace
    metadata: {name: network, namespace: shop}
    spec: {token: {secretKeyRef: {name: terraform, key: token}}}
order:
- [workspace, operator]
- [workspace, token]
never:
- [workspace, lookalike]
