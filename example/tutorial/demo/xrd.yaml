apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: demos.tutorial.example.org
spec:
  scope: Namespaced
  group: tutorial.example.org
  names:
    kind: Demo
    plural: demos
  versions:
  - name: v1
    served: true
    referenceable: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object}
