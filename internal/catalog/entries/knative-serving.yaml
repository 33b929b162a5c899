title: Knative Serving
source:
- https://github.com/knative/operator/tree/b4f2c2549c
apis: [serving.knative.dev]
installedBy: [operator.knative.dev/KnativeServing]
---
story: Knative's own controllers are installed by a custom resource.
manifests:
  serving:
    apiVersion: operator.knative.dev/v1beta1
    kind: KnativeServing
    metadata: {name: main, namespace: knative-serving}
  web:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: web, namespace: shop}
order:
- [web, serving]
