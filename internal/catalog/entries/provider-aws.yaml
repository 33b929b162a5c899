title: the AWS provider
source:
- https://github.com/crossplane-contrib/provider-upjet-aws/tree/75a4c57162/config
- https://github.com/crossplane-contrib/provider-upjet-aws/tree/75a4c57162/package/crds
- https://github.com/crossplane-contrib/provider-aws/tree/405d4d48d2
kinds:
# These look like inputs, but the provider writes them.
- match: ['*.aws.*']
  writes:
  - {field: spec.forProvider.passwordSecretRef, if: spec.forProvider.autoGeneratePassword}
  - {field: spec.forProvider.masterPasswordSecretRef, if: spec.forProvider.autoGeneratePassword}
  - {field: spec.forProvider.authTokenSecretRef, if: spec.forProvider.autoGenerateAuthToken}
  # The kinds in rds.aws.crossplane.io only read this one, but do not need it: they keep a copy.
  - {field: spec.forProvider.masterUserPasswordSecretRef, if: spec.forProvider.autogeneratePassword}
- match: ['eks.aws.*', '*.aws.*/*SubnetGroup', '*.aws.*/*VPCEndpoint', '*.aws.*/*VPCAttachment', '*.aws.*/*NetworkACL', 'lambda.aws.*/Function']
  listSelectors: [subnetIdSelector]
- match: ['*.aws.*']
  except: ['*/*Rule', '*/*Attachment', '*/*Association']
  listSelectors: [securityGroupIdSelector, vpcSecurityGroupIdSelector]
- {match: ['ec2.aws.*/EIP'], aliases: [allocation]}
- {match: ['eks.aws.*/AccessEntry'], aliases: [principal], knownBy: [spec.forProvider.principalArn]}
- match: ['eks.aws.*/PodIdentityAssociation']
  admits:
  - {field: spec.forProvider.serviceAccount, namespace: '{spec.forProvider.namespace}'}
- match: [core/ConfigMap]
  gates: [kube-system/aws-auth]
- match: ['route53.aws.*/Zone', 'route53.aws.*/HostedZone']
  is: [Zone]
  knownBy: [spec.forProvider.name]
- match: ['efs.aws.*/MountTarget']
  opens:
  - {to: ['efs.aws.*/FileSystem'], why: "the file system can be mounted only through the {of}"}
- match: ['kms.aws.*/Grant']
  opens:
  - {to: ['kms.aws.*/Key'], why: "the {of} lets the {by} use the key"}
- match: ['ec2.aws.*/InternetGateway']
  opens:
  - to: ['ec2.aws.*/VPC']
    for: ['ec2.aws.*/NATGateway', 'elbv2.aws.*/LB', 'elbv2.aws.*/LoadBalancer', 'elb.aws.*/ELB']
    why: "the gateway cannot be detached while the {by} has a public address"
deletion:
  outcomes:
  - {match: ['*.aws.*upbound.io'], field: spec.forProvider.skipDestroy, is: [true], then: Orphaned}
  - {match: ['cloudfront.aws.*upbound.io/Distribution'], field: spec.forProvider.retainOnDelete, is: [true], then: Orphaned}
  - {match: ['eks.aws.*upbound.io/Addon'], field: spec.forProvider.preserve, is: [true], then: Orphaned}
  protections:
  - {match: ['ec2.aws.*/Instance', 'ec2.aws.*/SpotInstanceRequest'], field: spec.forProvider.disableApiTermination, is: [true], lift: false}
  - {match: ['cognitoidp.aws.*/UserPool'], field: spec.forProvider.deletionProtection, is: [ACTIVE], lift: INACTIVE}
  - {match: ['cloudtrail.aws.*/EventDataStore'], field: spec.forProvider.terminationProtectionEnabled, is: [true, ''], lift: false}
  keepsSecrets:
  - {match: [docdb.aws.crossplane.io, rds.aws.crossplane.io], field: spec.writeConnectionSecretToRef, is: ['']}
---
story: A NAT gateway holds an address, and the internet gateway of its subnet's network.
desired:
  vpc:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: VPC
    metadata: {name: vpc}
    spec: {forProvider: {}}
  subnet:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: Subnet
    metadata: {name: subnet}
    spec: {forProvider: {vpcIdRef: {name: vpc}}}
  gateway:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: InternetGateway
    metadata: {name: gateway}
    spec: {forProvider: {vpcIdRef: {name: vpc}}}
  address:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: EIP
    metadata: {name: address}
    spec: {forProvider: {}}
  nat:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: NATGateway
    metadata: {name: nat}
    spec: {forProvider: {subnetIdRef: {name: subnet}, allocationIdSelector: {matchControllerRef: true}}}
order:
- [nat, address]
- [nat, gateway]
