title: Calico
source:
- https://github.com/tigera/operator/tree/40788b9b6b
- https://github.com/projectcalico/calico/tree/87c15906f2
apis: [operator.tigera.io, projectcalico.org, crd.projectcalico.org]
charts: [tigera-operator, calico]
crdCharts: [crd.projectcalico.org.v1, projectcalico.org.v3]
images: [tigera/operator]
network: true
kinds:
- match: ['*NetworkPolicy', '*NetworkSet']
  is: [Plain]
---
story: The operator has finalizers on its Installation.
releases:
  lookalike:
    chart: {name: tigera-audit-operator}
    namespace: audit
  operator:
    chart: {name: tigera-operator}
    namespace: tigera-operator
manifests:
  installation:
    apiVersion: operator.tigera.io/v1
    kind: Installation
    metadata: {name: default}
order:
- [installation, operator]
never:
- [installation, lookalike]
