title: the Actions Runner Controller
source:
- https://github.com/actions/actions-runner-controller/tree/2ee6b3b8e8
apis: [actions.summerwind.dev]
charts: [actions-runner-controller]
images: [summerwind/actions-runner-controller]
# Its chart has a Certificate for the webhook.
requires: [cert-manager]
cleansUp: runners' registrations
---
story: The controller unregisters each runner from GitHub.
releases:
  lookalike:
    chart: {name: actions-runner-controller-audit-operator}
    namespace: audit
  controller:
    chart: {name: actions-runner-controller}
    namespace: ci
manifests:
  runners:
    apiVersion: actions.summerwind.dev/v1alpha1
    kind: RunnerDeployment
    metadata: {name: linux, namespace: ci}
order:
- [runners, controller]
never:
- [runners, lookalike]
