title: Tekton
source:
- https://github.com/tektoncd/operator/tree/390143289a
apis: [tekton.dev, triggers.tekton.dev]
installedBy: [operator.tekton.dev/TektonConfig, operator.tekton.dev/TektonPipeline]
---
story: Tekton's own controllers are installed by a custom resource.
manifests:
  config:
    apiVersion: operator.tekton.dev/v1alpha1
    kind: TektonConfig
    metadata: {name: config}
  run:
    apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata: {name: build, namespace: ci}
order:
- [run, config]
