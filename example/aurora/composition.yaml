apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: aurora
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: PostgreSQLCluster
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
          apiVersion: rds.aws.m.upbound.io/v1beta1
          kind: SubnetGroup
          metadata:
            annotations:
              {{ setResourceNameAnnotation "subnet-group" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              subnetIds: {{ toJson $xr.spec.subnetIds }}
          ---
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: SecurityGroup
          metadata:
            annotations:
              {{ setResourceNameAnnotation "security-group" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              vpcId: {{ $xr.spec.vpcId }}
          ---
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: SecurityGroupIngressRule
          metadata:
            annotations:
              {{ setResourceNameAnnotation "ingress-rule" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              ipProtocol: tcp
              fromPort: 5432
              toPort: 5432
              cidrIpv4: 10.0.0.0/16
              securityGroupIdSelector:
                matchControllerRef: true
          ---
          apiVersion: rds.aws.m.upbound.io/v1beta1
          kind: Cluster
          metadata:
            annotations:
              {{ setResourceNameAnnotation "cluster" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              engine: aurora-postgresql
              skipFinalSnapshot: true
              masterUsername: postgres
              autoGeneratePassword: true
              masterPasswordSecretRef:
                name: {{ $name }}-master-password
                key: password
              dbSubnetGroupNameSelector:
                matchControllerRef: true
              vpcSecurityGroupIdSelector:
                matchControllerRef: true
            writeConnectionSecretToRef:
              name: {{ $name }}-connection
          {{- range list "instance-a" "instance-b" }}
          ---
          apiVersion: rds.aws.m.upbound.io/v1beta1
          kind: ClusterInstance
          metadata:
            annotations:
              {{ setResourceNameAnnotation . }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              engine: aurora-postgresql
              instanceClass: db.r7g.large
              clusterIdentifierSelector:
                matchControllerRef: true
          {{- end }}
          ---
          apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
          kind: ProviderConfig
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "provider-config" }}
          spec:
            credentials:
              source: PostgreSQLConnectionSecret
              connectionSecretRef:
                name: {{ $name }}-connection
              secretKeyMapping:
                username: master_username
                password: attribute.master_password
          ---
          apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          metadata:
            annotations:
              {{ setResourceNameAnnotation "role-password" }}
          spec:
            secretStoreRef: {kind: ClusterSecretStore, name: secrets-manager}
            target:
              name: {{ $name }}-app-password
            data:
            - secretKey: password
              remoteRef: {key: {{ $name }}/app}
          ---
          apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
          kind: Role
          metadata:
            annotations:
              {{ setResourceNameAnnotation "role" }}
          spec:
            providerConfigRef: {kind: ProviderConfig, name: {{ $name }}}
            forProvider:
              privileges:
                login: true
              passwordSecretRef:
                name: {{ $name }}-app-password
                key: password
          ---
          apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
          kind: Database
          metadata:
            annotations:
              {{ setResourceNameAnnotation "database" }}
          spec:
            providerConfigRef: {kind: ProviderConfig, name: {{ $name }}}
            forProvider:
              encoding: UTF8
          ---
          apiVersion: postgresql.sql.m.crossplane.io/v1alpha1
          kind: Grant
          metadata:
            annotations:
              {{ setResourceNameAnnotation "grant" }}
          spec:
            providerConfigRef: {kind: ProviderConfig, name: {{ $name }}}
            forProvider:
              privileges: [CONNECT, CREATE]
              roleSelector:
                matchControllerRef: true
              databaseSelector:
                matchControllerRef: true
  - step: order-deletion
    functionRef: {name: function-deletion-order}
