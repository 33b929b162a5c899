source: crossplane-contrib/provider-openstack 17
story: A quota cannot be deleted once its project has gone.
desired:
  project:
    apiVersion: identity.openstack.crossplane.io/v1alpha1
    kind: ProjectV3
    metadata: {name: project}
    spec: {forProvider: {name: shop}}
  quota:
    apiVersion: compute.openstack.crossplane.io/v1alpha1
    kind: QuotasetV2
    metadata: {name: quota}
    spec: {forProvider: {projectId: 5b1f0e7c2d9a4c68b3e1a7f4d6c80923}}
status:
  project:
    atProvider: {id: 5b1f0e7c2d9a4c68b3e1a7f4d6c80923}
resolved:
  project:
    metadata: {annotations: {crossplane.io/external-name: 5b1f0e7c2d9a4c68b3e1a7f4d6c80923}}
order:
- [quota, project]
