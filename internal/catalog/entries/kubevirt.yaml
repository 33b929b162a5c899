title: KubeVirt
source:
- https://github.com/kubevirt/kubevirt/tree/d923fdb815
apis: ['kubevirt.io/VirtualMachine*', '*.kubevirt.io/VirtualMachine*']
installedBy: [kubevirt.io/KubeVirt]
deletion:
  outcomes:
  - {match: [VirtualMachine], then: Destroyed}
---
story: A machine's finalizer is removed by a controller that a custom resource installs.
manifests:
  kubevirt:
    apiVersion: kubevirt.io/v1
    kind: KubeVirt
    metadata: {name: main, namespace: kubevirt}
  machine:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {name: legacy, namespace: shop}
order:
- [machine, kubevirt]
