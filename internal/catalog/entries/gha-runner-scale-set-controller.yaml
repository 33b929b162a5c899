title: the runner scale set controller
source:
- https://github.com/actions/actions-runner-controller/tree/2ee6b3b8e8
apis: [actions.github.com]
charts: [gha-runner-scale-set-controller]
images: [gha-runner-scale-set-controller]
cleansUp: scale set in GitHub
kinds:
- match: [AutoscalingRunnerSet]
  refers:
  - {field: spec.githubConfigSecret, to: [core/Secret], need: Access, why: the controller deletes the scale set in GitHub with this Secret}
---
story: The controller needs the token to delete a scale set in GitHub.
releases:
  controller:
    chart: {name: gha-runner-scale-set-controller}
    namespace: arc-systems
manifests:
  token:
    apiVersion: v1
    kind: Secret
    metadata: {name: github, namespace: ci}
  runners:
    apiVersion: actions.github.com/v1alpha1
    kind: AutoscalingRunnerSet
    metadata: {name: linux, namespace: ci}
    spec: {githubConfigSecret: github}
order:
- [runners, controller]
- [runners, token]
