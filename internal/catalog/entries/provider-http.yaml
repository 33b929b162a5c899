title: provider-http
source:
- https://github.com/crossplane-contrib/provider-http/tree/01b7fdac58
kinds:
- match: [http.crossplane.io, http.m.crossplane.io]
  is: [Placeholders]
  writes:
  - {field: spec.forProvider.secretInjectionConfigs.secretRef}
deletion:
  keepsSecrets:
  - {match: [http.crossplane.io, http.m.crossplane.io], field: spec.forProvider.secretInjectionConfigs.setOwnerReference, is: ['']}
---
story: One request saves a token, with which another is undone.
desired:
  login:
    apiVersion: http.crossplane.io/v1alpha2
    kind: DisposableRequest
    metadata: {name: login}
    spec: {forProvider: {secretInjectionConfigs: [{secretRef: {name: token, namespace: ops}, setOwnerReference: true}]}}
  user:
    apiVersion: http.crossplane.io/v1alpha2
    kind: Request
    metadata: {name: user}
    spec: {forProvider: {headers: {Authorization: ['Bearer {{ token:ops:value }}']}}}
order:
- [user, login]
