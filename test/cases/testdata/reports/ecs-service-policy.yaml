source: cloudposse/terraform-aws-ecs-alb-service-task 187
story: A service drains for ever once its role has lost the policy that lets it deregister its targets.
desired:
  role:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: Role
    metadata: {name: role}
    spec: {forProvider: {}}
  policy:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: RolePolicy
    metadata: {name: policy}
    spec: {forProvider: {roleRef: {name: role}}}
  cluster:
    apiVersion: ecs.aws.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: cluster}
    spec: {forProvider: {}}
  targets:
    apiVersion: elbv2.aws.upbound.io/v1beta1
    kind: LBTargetGroup
    metadata: {name: targets}
    spec: {forProvider: {}}
  service:
    apiVersion: ecs.aws.upbound.io/v1beta1
    kind: Service
    metadata: {name: service}
    spec:
      forProvider: {clusterRef: {name: cluster}, iamRoleRef: {name: role}, loadBalancer: [{targetGroupArnRef: {name: targets}}]}
order:
- [service, policy]
- [service, role]
- [service, targets]
- [service, cluster]
