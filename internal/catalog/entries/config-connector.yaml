title: Config Connector
source:
- https://github.com/GoogleCloudPlatform/k8s-config-connector/tree/cdb85ecf17
apis: ['*.cnrm.cloud.google.com']
installedBy: [core.cnrm.cloud.google.com/ConfigConnector]
cleansUp: resource in Google Cloud
kinds:
- match: ['*.cnrm.cloud.google.com']
  except: [core.cnrm.cloud.google.com]
  refers:
  - {to: [ConfigConnectorContext], need: Controller, why: it runs the controller for this namespace}
deletion:
  outcomes:
  - {match: ['*.cnrm.cloud.google.com'], field: 'metadata.annotations[cnrm.cloud.google.com/deletion-policy]', is: [abandon], then: Orphaned}
  - {match: ['*.cnrm.cloud.google.com'], then: Destroyed}
---
story: A namespace's controller is run for its context.
manifests:
  connector:
    apiVersion: core.cnrm.cloud.google.com/v1beta1
    kind: ConfigConnector
    metadata: {name: configconnector.core.cnrm.cloud.google.com}
  context:
    apiVersion: core.cnrm.cloud.google.com/v1beta1
    kind: ConfigConnectorContext
    metadata: {name: configconnectorcontext.core.cnrm.cloud.google.com, namespace: shop}
  bucket:
    apiVersion: storage.cnrm.cloud.google.com/v1beta1
    kind: StorageBucket
    metadata: {name: assets, namespace: shop}
order:
- [bucket, context]
- [context, connector]
