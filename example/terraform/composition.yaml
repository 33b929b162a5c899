apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: terraform
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: TerraformStack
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
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: GitRepository
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "source" }}
          spec:
            interval: 5m
            url: {{ $xr.spec.repository }}
            ref: {branch: main}
          ---
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: {{ $name }}-variables
            annotations:
              {{ setResourceNameAnnotation "variables" }}
          data:
            region: {{ $xr.spec.region }}
          ---
          apiVersion: infra.contrib.fluxcd.io/v1alpha2
          kind: Terraform
          metadata:
            name: {{ $name }}-network
            annotations:
              {{ setResourceNameAnnotation "network" }}
          spec:
            interval: 10m
            approvePlan: auto
            path: ./network
            sourceRef: {kind: GitRepository, name: {{ $name }}}
          ---
          apiVersion: infra.contrib.fluxcd.io/v1alpha2
          kind: Terraform
          metadata:
            name: {{ $name }}-queue
            annotations:
              {{ setResourceNameAnnotation "queue" }}
          spec:
            interval: 10m
            approvePlan: auto
            destroyResourcesOnDeletion: true
            path: ./queue
            sourceRef: {kind: GitRepository, name: {{ $name }}}
            dependsOn:
            - name: {{ $name }}-network
            varsFrom:
            - kind: ConfigMap
              name: {{ $name }}-variables
            writeOutputsToSecret:
              name: {{ $name }}-outputs
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            annotations:
              {{ setResourceNameAnnotation "worker" }}
          spec:
            selector:
              matchLabels: {app: worker}
            template:
              metadata:
                labels: {app: worker}
              spec:
                containers:
                - name: worker
                  image: {{ $xr.spec.image }}
                  envFrom:
                  - secretRef:
                      name: {{ $name }}-outputs
  - step: order-deletion
    functionRef: {name: function-deletion-order}
