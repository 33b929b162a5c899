title: Gatekeeper
source:
- https://github.com/open-policy-agent/gatekeeper/tree/dd8507eb97
apis: ['*.gatekeeper.sh']
charts: [gatekeeper]
images: [openpolicyagent/gatekeeper]
kinds:
- match: ['*.gatekeeper.sh']
  except: [ConstraintTemplate]
  is: [Plain]
  notReferences: [spec]
- match: [constraints.gatekeeper.sh]
  refers:
  - {field: kind, to: [ConstraintTemplate], by: [spec.crd.spec.names.kind], need: Controller, why: the template defines this constraint's kind}
---
story: A template's CRD goes with it.
desired:
  template:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: template}
    spec:
      providerConfigRef: {name: target}
      forProvider:
        manifest:
          apiVersion: templates.gatekeeper.sh/v1
          kind: ConstraintTemplate
          metadata: {name: requiredlabels}
          spec: {crd: {spec: {names: {kind: RequiredLabels}}}}
  constraint:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: constraint}
    spec:
      providerConfigRef: {name: target}
      forProvider: {manifest: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: RequiredLabels, metadata: {name: team}}}
releases:
  gatekeeper:
    chart: {name: gatekeeper}
    namespace: gatekeeper-system
order:
- [constraint, template]
- [template, gatekeeper]
