source: kubernetes-sigs/cluster-api 7624
story: The Secret with the cloud's credentials goes first, and the cluster's machines and networks stay.
manifests:
  credentials:
    apiVersion: v1
    kind: Secret
    metadata: {name: cloud, namespace: clusters}
  cluster:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata: {name: edge, namespace: clusters}
    spec: {infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, name: edge}}
  infrastructure:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: OpenStackCluster
    metadata: {name: edge, namespace: clusters}
    spec: {identityRef: {name: cloud, cloudName: openstack}}
order:
- [infrastructure, credentials]
