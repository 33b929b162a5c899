story: Six services run as one Google account with six roles.
desired:
  account:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ServiceAccount
    metadata: {name: account}
    spec: {forProvider: {}}
  grant-0:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ProjectIAMMember
    metadata: {name: grant-0}
    spec: {forProvider: {role: roles/custom.0, member: 'serviceAccount:run@shop.iam.gserviceaccount.com'}}
  grant-1:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ProjectIAMMember
    metadata: {name: grant-1}
    spec: {forProvider: {role: roles/custom.1, member: 'serviceAccount:run@shop.iam.gserviceaccount.com'}}
  grant-2:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ProjectIAMMember
    metadata: {name: grant-2}
    spec: {forProvider: {role: roles/custom.2, member: 'serviceAccount:run@shop.iam.gserviceaccount.com'}}
  grant-3:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ProjectIAMMember
    metadata: {name: grant-3}
    spec: {forProvider: {role: roles/custom.3, member: 'serviceAccount:run@shop.iam.gserviceaccount.com'}}
  grant-4:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ProjectIAMMember
    metadata: {name: grant-4}
    spec: {forProvider: {role: roles/custom.4, member: 'serviceAccount:run@shop.iam.gserviceaccount.com'}}
  grant-5:
    apiVersion: cloudplatform.gcp.upbound.io/v1beta1
    kind: ProjectIAMMember
    metadata: {name: grant-5}
    spec: {forProvider: {role: roles/custom.5, member: 'serviceAccount:run@shop.iam.gserviceaccount.com'}}
  service-0:
    apiVersion: cloudrun.gcp.upbound.io/v1beta1
    kind: V2Service
    metadata: {name: service-0}
    spec: {forProvider: {template: {serviceAccount: run@shop.iam.gserviceaccount.com}}}
  service-1:
    apiVersion: cloudrun.gcp.upbound.io/v1beta1
    kind: V2Service
    metadata: {name: service-1}
    spec: {forProvider: {template: {serviceAccount: run@shop.iam.gserviceaccount.com}}}
  service-2:
    apiVersion: cloudrun.gcp.upbound.io/v1beta1
    kind: V2Service
    metadata: {name: service-2}
    spec: {forProvider: {template: {serviceAccount: run@shop.iam.gserviceaccount.com}}}
  service-3:
    apiVersion: cloudrun.gcp.upbound.io/v1beta1
    kind: V2Service
    metadata: {name: service-3}
    spec: {forProvider: {template: {serviceAccount: run@shop.iam.gserviceaccount.com}}}
  service-4:
    apiVersion: cloudrun.gcp.upbound.io/v1beta1
    kind: V2Service
    metadata: {name: service-4}
    spec: {forProvider: {template: {serviceAccount: run@shop.iam.gserviceaccount.com}}}
  service-5:
    apiVersion: cloudrun.gcp.upbound.io/v1beta1
    kind: V2Service
    metadata: {name: service-5}
    spec: {forProvider: {template: {serviceAccount: run@shop.iam.gserviceaccount.com}}}
status:
  account:
    atProvider: {email: run@shop.iam.gserviceaccount.com}
order:
- [service-0, grant-5]
- [service-5, grant-0]
- [grant-3, account]
most: 26
---
story: Seven releases act as one account with seven bindings.
manifests:
  account:
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: deployer, namespace: shop}
  binding-0:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: binding-0}
    roleRef: {kind: ClusterRole, name: part-0}
    subjects: [{kind: ServiceAccount, name: deployer, namespace: shop}]
  binding-1:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: binding-1}
    roleRef: {kind: ClusterRole, name: part-1}
    subjects: [{kind: ServiceAccount, name: deployer, namespace: shop}]
  binding-2:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: binding-2}
    roleRef: {kind: ClusterRole, name: part-2}
    subjects: [{kind: ServiceAccount, name: deployer, namespace: shop}]
  binding-3:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: binding-3}
    roleRef: {kind: ClusterRole, name: part-3}
    subjects: [{kind: ServiceAccount, name: deployer, namespace: shop}]
  binding-4:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: binding-4}
    roleRef: {kind: ClusterRole, name: part-4}
    subjects: [{kind: ServiceAccount, name: deployer, namespace: shop}]
  binding-5:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: binding-5}
    roleRef: {kind: ClusterRole, name: part-5}
    subjects: [{kind: ServiceAccount, name: deployer, namespace: shop}]
  binding-6:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: binding-6}
    roleRef: {kind: ClusterRole, name: part-6}
    subjects: [{kind: ServiceAccount, name: deployer, namespace: shop}]
  release-0:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: release-0, namespace: shop}
    spec: {serviceAccountName: deployer}
  release-1:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: release-1, namespace: shop}
    spec: {serviceAccountName: deployer}
  release-2:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: release-2, namespace: shop}
    spec: {serviceAccountName: deployer}
  release-3:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: release-3, namespace: shop}
    spec: {serviceAccountName: deployer}
  release-4:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: release-4, namespace: shop}
    spec: {serviceAccountName: deployer}
  release-5:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: release-5, namespace: shop}
    spec: {serviceAccountName: deployer}
  release-6:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: release-6, namespace: shop}
    spec: {serviceAccountName: deployer}
order:
- [release-0, binding-6]
- [release-6, binding-0]
- [release-3, account]
most: 30
---
story: Seven secrets are in a vault with seven access policies.
desired:
  vault:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: Vault
    metadata: {name: vault}
    spec: {forProvider: {}}
  policy-0:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: AccessPolicy
    metadata: {name: policy-0}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  policy-1:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: AccessPolicy
    metadata: {name: policy-1}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  policy-2:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: AccessPolicy
    metadata: {name: policy-2}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  policy-3:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: AccessPolicy
    metadata: {name: policy-3}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  policy-4:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: AccessPolicy
    metadata: {name: policy-4}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  policy-5:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: AccessPolicy
    metadata: {name: policy-5}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  policy-6:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: AccessPolicy
    metadata: {name: policy-6}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  secret-0:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: Secret
    metadata: {name: secret-0}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  secret-1:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: Secret
    metadata: {name: secret-1}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  secret-2:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: Secret
    metadata: {name: secret-2}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  secret-3:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: Secret
    metadata: {name: secret-3}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  secret-4:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: Secret
    metadata: {name: secret-4}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  secret-5:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: Secret
    metadata: {name: secret-5}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
  secret-6:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: Secret
    metadata: {name: secret-6}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
order:
- [secret-0, policy-6]
- [secret-6, policy-0]
- [policy-3, vault]
most: 30
