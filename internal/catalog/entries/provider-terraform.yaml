title: provider-terraform
source:
- https://github.com/crossplane-contrib/provider-terraform/tree/ac4477804e/package
apis: [tf.upbound.io, tf.m.upbound.io]
packages: [provider-terraform]
---
story: The package is not named after its API.
desired:
  provider:
    apiVersion: pkg.crossplane.io/v1
    kind: Provider
    metadata: {name: terraform}
    spec: {package: 'xpkg.upbound.io/upbound/provider-terraform:v1'}
  workspace:
    apiVersion: tf.upbound.io/v1beta1
    kind: Workspace
    metadata: {name: workspace}
    spec: {forProvider: {}}
order:
- [workspace, provider]
