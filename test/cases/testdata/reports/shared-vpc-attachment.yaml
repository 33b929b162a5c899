source: GoogleCloudPlatform/terraform-google-enterprise-application 659
story: A project cannot leave a shared VPC while its cluster's endpoint groups are on that network.
desired:
  project:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: Project
    metadata: {name: project}
    spec: {forProvider: {projectId: shop-gke}}
  attachment:
    apiVersion: compute.gcp.upbound.io/v1beta1
    kind: SharedVPCServiceProject
    metadata: {name: attachment}
    spec: {forProvider: {hostProject: shop-network, serviceProjectRef: {name: project}}}
  cluster:
    apiVersion: container.gcp.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {project: shop-gke, network: projects/shop-network/global/networks/shared}}
status:
  project:
    atProvider: {projectId: shop-gke, id: projects/shop-gke}
resolved:
  attachment:
    spec: {forProvider: {serviceProject: shop-gke}}
order:
- [cluster, attachment]
- [attachment, project]
