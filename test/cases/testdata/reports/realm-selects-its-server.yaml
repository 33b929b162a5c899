source: keycloak/keycloak-operator 446
story: A realm is deleted through the Keycloak that its selector matches, which has gone first.
manifests:
  server:
    apiVersion: keycloak.org/v1alpha1
    kind: Keycloak
    metadata: {name: main, namespace: identity, labels: {app: sso}}
  realm:
    apiVersion: keycloak.org/v1alpha1
    kind: KeycloakRealm
    metadata: {name: shop, namespace: identity, labels: {realm: shop}}
    spec: {instanceSelector: {matchLabels: {app: sso}}}
  client:
    apiVersion: keycloak.org/v1alpha1
    kind: KeycloakClient
    metadata: {name: web, namespace: identity}
    spec: {realmSelector: {matchLabels: {realm: shop}}}
order:
- [client, realm]
- [realm, server]
