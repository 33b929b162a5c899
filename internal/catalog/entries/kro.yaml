title: kro
source:
- https://github.com/kubernetes-sigs/kro/tree/0302e659ed
apis: [kro.run]
charts: [kro]
cleansUp: resources
kinds:
- match: [kro.run]
  except: [ResourceGraphDefinition]
  refers:
  - {field: kind, to: [ResourceGraphDefinition], by: [spec.schema.kind], need: Controller, why: kro runs this kind's controller only while its definition exists}
- match: [ResourceGraphDefinition]
  notReferences: [spec]
---
story: An instance keeps its finalizer once its definition has gone.
releases:
  kro:
    chart: {name: kro}
    namespace: kro-system
manifests:
  definition:
    apiVersion: kro.run/v1alpha1
    kind: ResourceGraphDefinition
    metadata: {name: web}
    spec: {schema: {kind: WebApp}}
  instance:
    apiVersion: kro.run/v1alpha1
    kind: WebApp
    metadata: {name: front, namespace: shop}
order:
- [instance, definition]
- [definition, kro]
