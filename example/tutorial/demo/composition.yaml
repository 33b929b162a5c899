apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: demo
spec:
  compositeTypeRef:
    apiVersion: tutorial.example.org/v1
    kind: Demo
  mode: Pipeline
  pipeline:
  - step: compose
    functionRef: {name: function-go-templating}
    input:
      apiVersion: gotemplating.fn.crossplane.io/v1beta1
      kind: GoTemplate
      source: Inline
      inline:
        template: |
          {{- range list "app" "database" }}
          ---
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: {{ $.observed.composite.resource.metadata.name }}-{{ . }}
            annotations:
              {{ setResourceNameAnnotation . }}
              gotemplating.fn.crossplane.io/ready: "True"
          {{- end }}
  - step: order-deletion
    functionRef: {name: function-deletion-order}
    input:
      apiVersion: deletionorder.fn.crossplane.io/v1beta1
      kind: Input
      rules:
      - {resource: app, uses: [database]}
