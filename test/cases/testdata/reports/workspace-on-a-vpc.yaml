source: crossplane/crossplane 2439
story: A Terraform workspace looks up a VPC by the id in a variable, and cannot be destroyed once the VPC has gone.
desired:
  vpc:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: VPC
    metadata: {name: vpc}
    spec: {forProvider: {}}
  workspace:
    apiVersion: tf.upbound.io/v1beta1
    kind: Workspace
    metadata: {name: workspace}
    spec: {forProvider: {source: Inline, vars: [{key: network, value: vpc-07d1e5c3a9b8f2046}]}}
status:
  vpc:
    atProvider: {id: vpc-07d1e5c3a9b8f2046}
resolved:
  vpc:
    metadata: {annotations: {crossplane.io/external-name: vpc-07d1e5c3a9b8f2046}}
order:
- [workspace, vpc]
