title: the runner scale set
source:
- https://github.com/actions/actions-runner-controller/tree/2ee6b3b8e8
charts: [gha-runner-scale-set]
requires: [gha-runner-scale-set-controller]
---
story: The chart's resources have finalizers that only the controller removes.
releases:
  controller:
    chart: {name: gha-runner-scale-set-controller}
    namespace: arc-systems
  runners:
    chart: {name: gha-runner-scale-set}
    namespace: ci
order:
- [runners, controller]
