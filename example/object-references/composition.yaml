apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: object-references
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: AppDatabase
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
          {{- $namespace := $xr.metadata.namespace }}
          ---
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: {{ $name }}-settings
            annotations:
              {{ setResourceNameAnnotation "settings" }}
          data:
            storage: {{ $xr.spec.storage }}
          ---
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            name: {{ $name }}-server
            annotations:
              {{ setResourceNameAnnotation "server" }}
          spec:
            references:
            - patchesFrom:
                apiVersion: v1
                kind: ConfigMap
                namespace: {{ $namespace }}
                name: {{ $name }}-settings
                fieldPath: data.storage
              toFieldPath: spec.storage.size
            forProvider:
              manifest:
                apiVersion: postgresql.cnpg.io/v1
                kind: Cluster
                metadata:
                  namespace: {{ $namespace }}
                  name: postgres
                spec:
                  instances: 2
          ---
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            name: {{ $name }}-database
            annotations:
              {{ setResourceNameAnnotation "database" }}
          spec:
            references:
            - dependsOn:
                namespace: {{ $namespace }}
                name: {{ $name }}-server
            forProvider:
              manifest:
                apiVersion: postgresql.cnpg.io/v1
                kind: Database
                metadata:
                  namespace: {{ $namespace }}
                  name: {{ $name }}
                spec:
                  cluster: {name: postgres}
                  name: {{ $name }}
                  owner: app
          ---
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            annotations:
              {{ setResourceNameAnnotation "migration" }}
          spec:
            references:
            - dependsOn:
                namespace: {{ $namespace }}
                name: {{ $name }}-database
            forProvider:
              manifest:
                apiVersion: batch/v1
                kind: Job
                metadata:
                  namespace: {{ $namespace }}
                  name: migration
                spec:
                  template:
                    spec:
                      restartPolicy: Never
                      containers:
                      - name: migrate
                        image: {{ $xr.spec.migrationImage }}
  - step: order-deletion
    functionRef: {name: function-deletion-order}
