story: Two charts each need only the identity of their own account, on a cluster that is not composed here.
desired:
  dns-identity:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: PodIdentityAssociation
    metadata: {name: dns-identity}
    spec: {forProvider: {clusterName: shared, namespace: dns, serviceAccount: external-dns}}
  secrets-identity:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: PodIdentityAssociation
    metadata: {name: secrets-identity}
    spec: {forProvider: {clusterName: shared, namespace: secrets, serviceAccount: external-secrets}}
releases:
  dns:
    chart: {name: external-dns}
    namespace: dns
  secrets:
    chart: {name: external-secrets}
    namespace: secrets
order:
- [dns, dns-identity]
- [secrets, secrets-identity]
never:
- [dns, secrets-identity]
- [secrets, dns-identity]
---
story: On GKE, a binding lets the chart's account act as a Google account, which has a role.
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
  helm-config:
    apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  kube-config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  account:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ServiceAccount
    metadata: {name: account}
    spec: {forProvider: {}}
  binding:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ServiceAccountIAMMember
    metadata: {name: binding}
    spec:
      forProvider:
        serviceAccountIdRef: {name: account}
        role: roles/iam.workloadIdentityUser
        member: serviceAccount:shop.svc.id.goog[dns/external-dns]
  grant:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ProjectIAMMember
    metadata: {name: grant}
    spec: {forProvider: {role: roles/dns.admin, member: 'serviceAccount:dns@shop.iam.gserviceaccount.com'}}
releases:
  dns:
    chart: {name: external-dns}
    namespace: dns
    values: {serviceAccount: {annotations: {iam.gke.io/gcp-service-account: dns@shop.iam.gserviceaccount.com}}}
status:
  account:
    atProvider: {email: dns@shop.iam.gserviceaccount.com}
order:
- [dns, account]
- [dns, binding]
- [dns, grant]
---
story: On AKS, a federated credential does the same.
desired:
  cluster:
    apiVersion: containerservice.azure.upbound.io/v1beta1
    kind: KubernetesCluster
    metadata: {name: cluster}
    spec: {forProvider: {}, writeConnectionSecretToRef: {name: kubeconfig, namespace: ops}}
  helm-config:
    apiVersion: helm.crossplane.io/v1beta1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  kube-config:
    apiVersion: kubernetes.crossplane.io/v1alpha1
    kind: ProviderConfig
    metadata: {name: target}
    spec: {credentials: {source: Secret, secretRef: {name: kubeconfig, namespace: ops, key: kubeconfig}}}
  identity:
    apiVersion: managedidentity.azure.upbound.io/v1beta1
    kind: UserAssignedIdentity
    metadata: {name: identity}
    spec: {forProvider: {}}
  credential:
    apiVersion: managedidentity.azure.upbound.io/v1beta1
    kind: FederatedIdentityCredential
    metadata: {name: credential}
    spec: {forProvider: {parentIdRef: {name: identity}, subject: 'system:serviceaccount:dns:external-dns'}}
  grant:
    apiVersion: authorization.azure.upbound.io/v1beta1
    kind: RoleAssignment
    metadata: {name: grant}
    spec: {forProvider: {roleDefinitionName: DNS Zone Contributor, principalId: 91aa37e4-52b6-4f0f-8d21-7e6f5a4b3c2d}}
releases:
  dns:
    chart: {name: external-dns}
    namespace: dns
    values: {serviceAccount: {annotations: {azure.workload.identity/client-id: 6f1c0b52-7d0e-4c39-9a55-0c1de0a1b2c3}}}
status:
  identity:
    atProvider: {clientId: 6f1c0b52-7d0e-4c39-9a55-0c1de0a1b2c3, principalId: 91aa37e4-52b6-4f0f-8d21-7e6f5a4b3c2d}
order:
- [dns, identity]
- [dns, credential]
- [dns, grant]
