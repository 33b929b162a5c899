apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: kubernetesclusters.example.org
spec:
  scope: Namespaced
  group: example.org
  names:
    kind: KubernetesCluster
    plural: kubernetesclusters
  versions:
  - name: v1
    served: true
    referenceable: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [region, roleArn, subnetIds]
            properties:
              region: {type: string}
              roleArn: {type: string}
              subnetIds: {type: array, items: {type: string}}
