title: the AWS controller for this service
source:
- https://github.com/aws-controllers-k8s/runtime/tree/95428e7b79
- https://github.com/aws-controllers-k8s/s3-controller/tree/1051f76f2b
- https://github.com/aws-controllers-k8s/rds-controller/tree/8b3f5f2746
- https://github.com/aws-controllers-k8s/dynamodb-controller/tree/8f8c351cbd
# Each service has a group and a chart of its own, such as s3.services.k8s.aws and s3-chart.
deletion:
  outcomes:
  - {match: ['*.services.k8s.aws'], field: 'metadata.annotations[services.k8s.aws/deletion-policy]', is: [retain], then: Orphaned}
  - {match: ['*.services.k8s.aws'], then: Destroyed}
  protections:
  - {match: ['*.services.k8s.aws'], field: spec.deletionProtection, is: [true], lift: false}
  - {match: ['*.services.k8s.aws'], field: spec.deletionProtectionEnabled, is: [true], lift: false}
---
story: A bucket needs the controller of its own service.
releases:
  s3:
    chart: {name: s3-chart, repository: 'oci://public.ecr.aws/aws-controllers-k8s'}
    namespace: ack-system
  iam:
    chart: {name: iam-chart, repository: 'oci://public.ecr.aws/aws-controllers-k8s'}
    namespace: ack-system
manifests:
  bucket:
    apiVersion: s3.services.k8s.aws/v1alpha1
    kind: Bucket
    metadata: {name: assets, namespace: shop}
order:
- [bucket, s3]
never:
- [bucket, iam]
