title: Crossplane
source:
- https://github.com/crossplane/crossplane/tree/v2.4.3/cluster
apis: [pkg.crossplane.io, apiextensions.crossplane.io, ops.crossplane.io]
charts: [crossplane, universal-crossplane]
images: [crossplane/crossplane]
kinds:
- match: ['*.*']
  writes:
  - {field: spec.writeConnectionSecretToRef}
  - {field: spec.publishConnectionDetailsTo}
- match: [Provider, Configuration]
  is: [ProviderPackage]
  installs: {name: [spec.package]}
- match: [Provider, Function]
  refers:
  - {field: spec.runtimeConfigRef, to: [DeploymentRuntimeConfig], need: Host, why: its pods are made from this}
- match: [CompositeResourceDefinition]
  is: [Definition]
- match: [Composition, EnvironmentConfig, DeploymentRuntimeConfig, ControllerConfig]
  is: [Plain]
# These hold templates of other resources.
- match: [Composition]
  notReferences: [spec]
---
story: An XR cannot be deleted without its definition, nor that without Crossplane.
releases:
  crossplane: {chart: {name: crossplane}, namespace: crossplane-system}
manifests:
  definition:
    apiVersion: apiextensions.crossplane.io/v2
    kind: CompositeResourceDefinition
    metadata: {name: shops.example.org}
    spec: {group: example.org, names: {kind: Shop, plural: shops}}
  shop:
    apiVersion: example.org/v1
    kind: Shop
    metadata: {name: east}
  package:
    apiVersion: pkg.crossplane.io/v1
    kind: Configuration
    metadata: {name: platform}
    spec: {package: 'xpkg.example.org/acme/platform:v1'}
  packaged:
    apiVersion: data.example.org/v1
    kind: Store
    metadata: {name: east}
order:
- [packaged, package]
- [shop, definition]
- [definition, crossplane]
