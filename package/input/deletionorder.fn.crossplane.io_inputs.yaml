---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.0
  name: inputs.deletionorder.fn.crossplane.io
spec:
  group: deletionorder.fn.crossplane.io
  names:
    categories:
    - crossplane
    kind: Input
    listKind: InputList
    plural: inputs
    singular: input
  scope: Namespaced
  versions:
  - name: v1beta1
    schema:
      openAPIV3Schema:
        description: Input configures function-deletion-order. Every field is optional.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          disable:
            description: Disable switches off kinds of evidence, Nested or Outside.
            items:
              description: A Feature is a kind of evidence, or a way of looking beyond
                the XR.
              enum:
              - Rules
              - ProviderConfigs
              - Secrets
              - References
              - Manifests
              - Values
              - Charts
              - Endpoints
              - Nested
              - Outside
              type: string
            type: array
          followSecrets:
            description: |-
              FollowSecrets also protects the owner of a ProviderConfig's Secret where
              that owner is outside the XR. It makes Crossplane read and watch Secrets.
            type: boolean
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          mode:
            description: |-
              Mode is Enforce, the default, or Report, which says what it would do and
              retires the Usages that it has.
            enum:
            - Enforce
            - Report
            type: string
          replayDeletion:
            description: |-
              ReplayDeletion speeds up teardown, at the risk that Crossplane carries out
              a delete that it refused long ago. It is off by default.
            type: boolean
          requestLimit:
            anyOf:
            - type: integer
            - type: string
            description: |-
              RequestLimit is the least that any step of the pipeline can receive.
              Usages that would take a request past it are refused. The default is 4Mi.
            pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
            x-kubernetes-int-or-string: true
          rules:
            description: Rules add and remove edges.
            items:
              description: |-
                A Rule states or denies an order. Each value is an anchored regular
                expression on composition resource names.
              properties:
                ignores:
                  description: Ignores selects what they do not use, whatever their
                    fields suggest.
                  items:
                    type: string
                  type: array
                resource:
                  description: Resource selects the resources that the rule is about.
                  minLength: 1
                  type: string
                uses:
                  description: Uses selects what must outlive them.
                  items:
                    type: string
                  type: array
              required:
              - resource
              type: object
            type: array
          usageAPI:
            description: |-
              UsageAPI is the API group of Usages between cluster-scoped resources.
              By default it is chosen from the request.
            enum:
            - protection.crossplane.io
            - apiextensions.crossplane.io
            type: string
        type: object
    served: true
    storage: true
