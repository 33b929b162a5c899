source: terraform-aws-modules/terraform-aws-lambda 327
story: A function's role loses its policy first, so Lambda cannot delete the interfaces that keep its security group.
desired:
  role:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: Role
    metadata: {name: role}
    spec: {forProvider: {}}
  attachment:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: RolePolicyAttachment
    metadata: {name: attachment}
    spec: {forProvider: {role: worker, policyArn: 'arn:aws:iam::aws:policy/service-role/AWSLambdaVPCAccessExecutionRole'}}
  group:
    apiVersion: ec2.aws.upbound.io/v1beta1
    kind: SecurityGroup
    metadata: {name: group}
    spec: {forProvider: {}}
  function:
    apiVersion: lambda.aws.upbound.io/v1beta1
    kind: Function
    metadata: {name: function}
    spec: {forProvider: {role: 'arn:aws:iam::111122223333:role/worker', vpcConfig: {securityGroupIdRefs: [{name: group}]}}}
status:
  role:
    atProvider: {id: worker, arn: 'arn:aws:iam::111122223333:role/worker'}
resolved:
  role:
    metadata: {annotations: {crossplane.io/external-name: worker}}
order:
- [function, attachment]
- [function, group]
