apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: mysql
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: MySQLServer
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
          {{- range list "admin" "user" }}
          ---
          apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          metadata:
            namespace: crossplane-system
            name: {{ $name }}-{{ . }}-password
            annotations:
              {{ setResourceNameAnnotation (print . "-password") }}
          spec:
            secretStoreRef: {kind: ClusterSecretStore, name: secrets-manager}
            data:
            - secretKey: password
              remoteRef: {key: {{ $name }}/{{ . }}}
          {{- end }}
          ---
          apiVersion: rds.aws.upbound.io/v1beta3
          kind: Instance
          metadata:
            annotations:
              {{ setResourceNameAnnotation "instance" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              engine: mysql
              instanceClass: db.t4g.small
              allocatedStorage: {{ $xr.spec.storageGB }}
              skipFinalSnapshot: true
              username: admin
              passwordSecretRef:
                namespace: crossplane-system
                name: {{ $name }}-admin-password
                key: password
            writeConnectionSecretToRef:
              namespace: crossplane-system
              name: {{ $name }}-connection
          ---
          apiVersion: mysql.sql.crossplane.io/v1alpha1
          kind: ProviderConfig
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "provider-config" }}
          spec:
            credentials:
              source: MySQLConnectionSecret
              connectionSecretRef:
                namespace: crossplane-system
                name: {{ $name }}-connection
              secretKeyMapping:
                endpoint: address
          ---
          apiVersion: mysql.sql.crossplane.io/v1alpha1
          kind: Database
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "database" }}
          spec:
            providerConfigRef: {name: {{ $name }}}
          ---
          apiVersion: mysql.sql.crossplane.io/v1alpha1
          kind: User
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "user" }}
          spec:
            providerConfigRef: {name: {{ $name }}}
            forProvider:
              passwordSecretRef:
                namespace: crossplane-system
                name: {{ $name }}-user-password
                key: password
          ---
          apiVersion: mysql.sql.crossplane.io/v1alpha1
          kind: Grant
          metadata:
            annotations:
              {{ setResourceNameAnnotation "grant" }}
          spec:
            providerConfigRef: {name: {{ $name }}}
            forProvider:
              privileges: [SELECT, INSERT, UPDATE, DELETE]
              userRef: {name: {{ $name }}}
              databaseRef: {name: {{ $name }}}
  - step: order-deletion
    functionRef: {name: function-deletion-order}
