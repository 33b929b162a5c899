story: The destination is an address, and the cluster is GKE.
desired:
  cluster:
    apiVersion: container.gcp.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {}}
  nodes:
    apiVersion: container.gcp.upbound.io/v1beta1
    kind: NodePool
    metadata: {name: nodes}
    spec: {forProvider: {clusterRef: {name: cluster}}}
manifests:
  registration:
    apiVersion: v1
    kind: Secret
    metadata: {name: edge, namespace: argocd, labels: {argocd.argoproj.io/secret-type: cluster}}
    stringData: {name: edge, server: 'https://203.0.113.7'}
  app:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd, finalizers: [resources-finalizer.argocd.argoproj.io]}
    spec: {destination: {server: 'https://203.0.113.7'}}
status:
  cluster:
    atProvider: {endpoint: 203.0.113.7}
order:
- [app, registration]
- [app, cluster]
- [app, nodes]
---
story: provider-argocd registers the cluster from its kubeconfig, and makes the Application.
desired:
  cluster:
    apiVersion: containerservice.azure.upbound.io/v1beta1
    kind: KubernetesCluster
    metadata: {name: cluster}
    spec: {forProvider: {}, writeConnectionSecretToRef: {name: kubeconfig, namespace: ops}}
  registration:
    apiVersion: cluster.argocd.crossplane.io/v1alpha1
    kind: Cluster
    metadata: {name: registration}
    spec: {forProvider: {name: edge, config: {kubeconfigSecretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}}
  app:
    apiVersion: applications.argocd.crossplane.io/v1alpha1
    kind: Application
    metadata: {name: app}
    spec: {forProvider: {project: default, destination: {name: edge}}}
order:
- [app, registration]
- [app, cluster]
---
story: Flux reaches another cluster with its kubeconfig.
desired:
  cluster:
    apiVersion: container.gcp.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {}, writeConnectionSecretToRef: {name: kubeconfig, namespace: ops}}
  nodes:
    apiVersion: container.gcp.upbound.io/v1beta1
    kind: NodePool
    metadata: {name: nodes}
    spec: {forProvider: {clusterRef: {name: cluster}}}
manifests:
  app:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: web, namespace: ops}
    spec: {prune: true, kubeConfig: {secretRef: {name: kubeconfig}}}
order:
- [app, cluster]
- [app, nodes]
