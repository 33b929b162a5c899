title: Kyverno's policies
source:
- https://github.com/kyverno/kyverno/tree/111e07bbec
charts: [kyverno-policies]
requires: [kyverno]
---
story: Helm cannot uninstall a chart that holds a kind which is no longer served.
releases:
  kyverno:
    chart: {name: kyverno}
    namespace: kyverno
  policies:
    chart: {name: kyverno-policies}
    namespace: kyverno
order:
- [policies, kyverno]
