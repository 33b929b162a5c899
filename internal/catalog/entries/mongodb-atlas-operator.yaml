title: the MongoDB Atlas operator
source:
- https://github.com/mongodb/mongodb-atlas-kubernetes/tree/3fb4fa5d93
apis: [atlas.mongodb.com, atlas.generated.mongodb.com]
charts: [mongodb-atlas-operator]
crdCharts: [mongodb-atlas-operator-crds]
images: [mongodb-atlas-kubernetes-operator]
cleansUp: resource in Atlas
kinds:
- match: [atlas.mongodb.com]
  refers:
  - {field: spec.projectRef, to: [AtlasProject], need: Access, why: the operator reaches Atlas with that project's key}
deletion:
  outcomes:
  - {match: [atlas.mongodb.com], field: 'metadata.annotations[mongodb.com/atlas-resource-policy]', is: [keep], then: Orphaned}
  - {match: [AtlasDeployment, AtlasProject, AtlasDatabaseUser], then: Destroyed}
  protections:
  - {match: [AtlasDeployment], field: spec.deploymentSpec.terminationProtectionEnabled, is: [true], lift: false}
---
story: A deployment is deleted with the key that its project names.
releases:
  lookalike:
    chart: {name: mongodb-atlas-audit-operator}
    namespace: audit
  operator:
    chart: {name: mongodb-atlas-operator}
    namespace: atlas
manifests:
  key:
    apiVersion: v1
    kind: Secret
    metadata: {name: atlas-key, namespace: shop}
  project:
    apiVersion: atlas.mongodb.com/v1
    kind: AtlasProject
    metadata: {name: main, namespace: shop}
    spec: {connectionSecretRef: {name: atlas-key}}
  deployment:
    apiVersion: atlas.mongodb.com/v1
    kind: AtlasDeployment
    metadata: {name: orders, namespace: shop}
    spec: {projectRef: {name: main}}
order:
- [deployment, project]
- [project, key]
- [project, operator]
never:
- [project, lookalike]
