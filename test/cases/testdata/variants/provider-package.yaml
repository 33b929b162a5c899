story: Each managed resource needs the provider of its own service.
manifests:
  storage:
    apiVersion: pkg.crossplane.io/v1
    kind: Provider
    metadata: {name: storage}
    spec: {package: 'xpkg.upbound.io/upbound/provider-gcp-storage:v1'}
  pubsub:
    apiVersion: pkg.crossplane.io/v1
    kind: Provider
    metadata: {name: pubsub}
    spec: {package: 'xpkg.upbound.io/upbound/provider-gcp-pubsub:v1'}
  bucket:
    apiVersion: storage.gcp.upbound.io/v1beta1
    kind: Bucket
    metadata: {name: bucket}
    spec: {forProvider: {}}
order:
- [bucket, storage]
never:
- [bucket, pubsub]
---
story: Crossplane's chart installs the provider.
desired:
  bucket:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: bucket}
    spec:
      providerConfigRef: {name: target}
      forProvider:
        manifest: {apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, metadata: {name: bucket}, spec: {forProvider: {}}}
releases:
  crossplane:
    chart: {name: crossplane}
    namespace: crossplane-system
    values: {provider: {packages: ['xpkg.crossplane.io/crossplane-contrib/provider-aws-s3:v1']}}
  app:
    chart: {name: storefront}
    namespace: shop
order:
- [bucket, crossplane]
never:
- [bucket, app]
---
story: A provider outside any family needs its runtime configuration, and Crossplane.
releases:
  crossplane:
    chart: {name: crossplane}
    namespace: crossplane-system
manifests:
  runtime:
    apiVersion: pkg.crossplane.io/v1beta1
    kind: DeploymentRuntimeConfig
    metadata: {name: runtime}
  provider:
    apiVersion: pkg.crossplane.io/v1
    kind: Provider
    metadata: {name: sql}
    spec: {package: 'xpkg.crossplane.io/crossplane-contrib/provider-sql:v0.12.0', runtimeConfigRef: {name: runtime}}
  database:
    apiVersion: postgresql.sql.crossplane.io/v1alpha1
    kind: Database
    metadata: {name: orders}
    spec: {forProvider: {}}
order:
- [database, provider]
- [provider, runtime]
- [provider, crossplane]
