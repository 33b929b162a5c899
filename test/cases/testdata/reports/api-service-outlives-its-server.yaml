source: kubeflow/kubeflow 4778
story: An APIService whose server has gone fails discovery, and then no Namespace can be deleted.
manifests:
  server:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: server, namespace: metrics}
    spec: {template: {metadata: {labels: {app: metrics}}}}
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: api, namespace: metrics}
    spec: {selector: {app: metrics}}
  api:
    apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata: {name: v1beta1.metrics.k8s.io}
    spec: {group: metrics.k8s.io, service: {name: api, namespace: metrics}}
order:
- [api, service]
- [api, server]
