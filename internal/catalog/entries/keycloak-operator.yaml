title: the Keycloak operator
source:
- https://github.com/keycloak/keycloak-k8s-resources/tree/26.0.0
apis: [k8s.keycloak.org]
# It has no chart of its own. Those that others make for it share this name with edp-keycloak-operator's.
charts: [keycloak-operator]
images: [keycloak/keycloak-operator]
kinds:
- match: [Keycloak]
  is: [Server]
- match: [KeycloakRealmImport]
  refers:
  - {field: spec.keycloakCRName, to: [Keycloak]}
---
story: Two operators go by one name, and each serves its own API.
releases:
  operator:
    chart: {name: keycloak-operator}
    namespace: identity
manifests:
  server:
    apiVersion: k8s.keycloak.org/v2alpha1
    kind: Keycloak
    metadata: {name: main, namespace: identity}
  realm:
    apiVersion: k8s.keycloak.org/v2alpha1
    kind: KeycloakRealmImport
    metadata: {name: shop, namespace: identity}
    spec: {keycloakCRName: main}
order:
- [realm, server]
- [server, operator]
