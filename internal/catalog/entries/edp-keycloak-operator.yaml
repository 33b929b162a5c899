title: the Keycloak operator
source:
- https://github.com/epam/edp-keycloak-operator/tree/9738f5f6a1
apis: ['v1.edp.epam.com/*Keycloak*']
charts: [keycloak-operator]
images: [epamedp/keycloak-operator]
cleansUp: copy in Keycloak
kinds:
- match: ['v1.edp.epam.com/*Keycloak*']
  refers:
  - {field: spec.realmRef, to: [KeycloakRealm, ClusterKeycloakRealm], need: Host, why: the realm contains it}
  - {field: spec.keycloakRef, to: [Keycloak, ClusterKeycloak], connects: true, need: Access, why: it holds the connection to Keycloak}
- match: [Keycloak]
  refers:
  - {field: spec.secret, to: [core/Secret], need: Access, why: the operator logs in to Keycloak with this Secret}
---
story: A client is deleted from its realm, with the administrator's password.
releases:
  operator:
    chart: {name: keycloak-operator}
    namespace: identity
manifests:
  password:
    apiVersion: v1
    kind: Secret
    metadata: {name: admin, namespace: identity}
  server:
    apiVersion: v1.edp.epam.com/v1
    kind: Keycloak
    metadata: {name: main, namespace: identity}
    spec: {secret: admin}
  realm:
    apiVersion: v1.edp.epam.com/v1
    kind: KeycloakRealm
    metadata: {name: shop, namespace: identity}
    spec: {keycloakRef: {kind: Keycloak, name: main}}
  client:
    apiVersion: v1.edp.epam.com/v1
    kind: KeycloakClient
    metadata: {name: web, namespace: identity}
    spec: {realmRef: {kind: KeycloakRealm, name: shop}}
order:
- [client, realm]
- [realm, server]
- [server, password]
- [server, operator]
