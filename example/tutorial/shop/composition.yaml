apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: shop
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: Shop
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
          {{- $xr := .observed.composite.resource }}
          {{- $name := $xr.metadata.name }}
          ---
          apiVersion: s3.aws.upbound.io/v1beta2
          kind: Bucket
          metadata:
            annotations:
              {{ setResourceNameAnnotation "exports" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
          ---
          apiVersion: rds.aws.upbound.io/v1beta3
          kind: Instance
          metadata:
            annotations:
              {{ setResourceNameAnnotation "server" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              engine: postgres
              instanceClass: db.t4g.micro
              allocatedStorage: 20
              username: shop
              autoGeneratePassword: true
              passwordSecretRef: {namespace: crossplane-system, name: {{ $name }}-password, key: password}
            writeConnectionSecretToRef: {namespace: crossplane-system, name: {{ $name }}-server}
          {{- if eq (dig "resources" "server" dict .observed | getResourceCondition "Ready").Status "True" }}
          ---
          apiVersion: postgresql.sql.crossplane.io/v1alpha1
          kind: ProviderConfig
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "login" }}
              gotemplating.fn.crossplane.io/ready: "True"
          spec:
            credentials:
              source: PostgreSQLConnectionSecret
              connectionSecretRef: {namespace: crossplane-system, name: {{ $name }}-server}
          ---
          apiVersion: postgresql.sql.crossplane.io/v1alpha1
          kind: Database
          metadata:
            annotations:
              {{ setResourceNameAnnotation "orders" }}
          spec:
            providerConfigRef: {name: {{ $name }}}
            forProvider: {}
          {{- end }}
  - step: ready
    functionRef: {name: function-auto-ready}
  - step: usages
    functionRef: {name: function-go-templating}
    input:
      apiVersion: gotemplating.fn.crossplane.io/v1beta1
      kind: GoTemplate
      source: Inline
      inline:
        template: |
          ---
          apiVersion: protection.crossplane.io/v1beta1
          kind: ClusterUsage
          metadata:
            annotations:
              {{ setResourceNameAnnotation "server-uses-exports" }}
              gotemplating.fn.crossplane.io/ready: "True"
          spec:
            by:
              apiVersion: rds.aws.upbound.io/v1beta3
              kind: Instance
              resourceSelector: {matchControllerRef: true}
            of:
              apiVersion: s3.aws.upbound.io/v1beta2
              kind: Bucket
              resourceSelector: {matchControllerRef: true}
          {{- if hasKey .desired.resources "orders" }}
          ---
          apiVersion: protection.crossplane.io/v1beta1
          kind: ClusterUsage
          metadata:
            annotations:
              {{ setResourceNameAnnotation "orders-uses-server" }}
              gotemplating.fn.crossplane.io/ready: "True"
          spec:
            by:
              apiVersion: postgresql.sql.crossplane.io/v1alpha1
              kind: Database
              resourceSelector: {matchControllerRef: true}
            of:
              apiVersion: rds.aws.upbound.io/v1beta3
              kind: Instance
              resourceSelector: {matchControllerRef: true}
          {{- end }}
