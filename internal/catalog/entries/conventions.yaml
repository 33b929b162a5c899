# What the name of a kind says of it, whoever serves it.
title: the names of kinds
source:
- https://github.com/crossplane-contrib/provider-upjet-aws/tree/75a4c57162/package/crds
- https://github.com/crossplane-contrib/provider-upjet-gcp/tree/8da2207a5a/package/crds
- https://github.com/crossplane-contrib/provider-upjet-azure/tree/a983cb478c/package/crds
kinds:
- match: ['*/*Cluster', '*/*Instance', '*/*Server', '*/*ReplicationGroup']
  is: [Server]
- match: ['*/*NodeGroup', '*/*NodePool', '*/*FargateProfile']
  is: [Nodes]
  nodeLabels: [spec.forProvider.labels, spec.forProvider.nodeLabels, spec.forProvider.nodeConfig.labels]
- match: ['*/*Addon', '*/*ClusterExtension']
  except: ['*.operatorframework.io']
  is: [Addon]
  installs: {name: [spec.forProvider.addonName, spec.forProvider.extensionType], values: [spec.forProvider.configurationValues]}
- match: ['*/*ResourceGroup', '*/*Project', '*/*VPC', '*/*Network', '*/*Subnet', '*/*Subnetwork', '*/*Key', '*/*KeyRing', '*/*Vault', '*/*Policy', '*/*Zone', '*/*Bucket']
  is: [Hub]
- match: ['*/*Rule', '*/*Route', '*/*Router', '*/*NAT', '*/*Gateway', '*/*Firewall', '*/*Association', '*/*Attachment', '*/*Assignment', '*/*Link', '*/*Connection',
    '*/*Peering', '*/*Endpoint', '*/*Policy', '*/*Member', '*/*Binding', '*/*Grant', '*/*ACL', '*/*Record', '*/*RecordSet']
  is: [Connective]
- match: ['*.*/*Role', '*.*/*ServiceAccount', '*.*/*UserAssignedIdentity']
  except: [rbac.authorization.k8s.io]
  is: [Identity]
- match: ['*/*PolicyAttachment', '*/*RolePolicy', '*/*IAMMember', '*/*IAMBinding', '*/*IAMPolicyMember', '*/*RoleAssignment', '*/*FederatedIdentityCredential']
  is: [Grant]
- match: ['*/*AccessEntry', '*/*AccessPolicyAssociation', '*/*Policy']
  is: [Policy]
- {match: ['*/Role'], aliases: [owner, memberof]}
- {match: ['*/Gateway'], aliases: [parent]}
- {match: ['*/Service', '*/Mount'], aliases: [backend]}
---
story: A provider that has no entry names its kinds as the others do.
desired:
  role:
    apiVersion: iam.acme.example/v1
    kind: Role
    metadata: {name: role}
    spec: {forProvider: {}}
  rights:
    apiVersion: iam.acme.example/v1
    kind: PolicyAttachment
    metadata: {name: rights}
    spec: {forProvider: {roleRef: {name: role}}}
  worker:
    apiVersion: compute.acme.example/v1
    kind: Worker
    metadata: {name: worker}
    spec: {forProvider: {roleRef: {name: role}}}
order:
- [worker, rights]
