source: hashicorp/terraform-provider-google 1356
story: An API is disabled while the resources that it serves are still being deleted.
desired:
  containers:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ProjectService
    metadata: {name: containers}
    spec: {forProvider: {project: shop, service: container.googleapis.com, disableOnDestroy: true}}
  compute:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ProjectService
    metadata: {name: compute}
    spec: {forProvider: {project: shop, service: compute.googleapis.com, disableOnDestroy: true}}
  network:
    apiVersion: compute.gcp.upbound.io/v1beta1
    kind: Network
    metadata: {name: network}
    spec: {forProvider: {project: shop}}
  cluster:
    apiVersion: container.gcp.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {project: shop, networkRef: {name: network}}}
order:
- [cluster, containers]
- [network, compute]
never:
- [network, containers]
