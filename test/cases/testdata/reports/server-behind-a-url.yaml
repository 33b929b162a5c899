source: epam/edp-keycloak-operator 40
story: A realm is deleted through a server that a chart runs, which is named only by its address.
releases:
  keycloak:
    chart: {name: keycloak}
    namespace: identity
  operator:
    chart: {name: keycloak-operator}
    namespace: operators
manifests:
  connection:
    apiVersion: v1.edp.epam.com/v1
    kind: Keycloak
    metadata: {name: main, namespace: shop}
    spec: {url: 'http://keycloak.identity.svc.cluster.local'}
  realm:
    apiVersion: v1.edp.epam.com/v1
    kind: KeycloakRealm
    metadata: {name: shop, namespace: shop}
    spec: {keycloakRef: {kind: Keycloak, name: main}}
order:
- [realm, connection]
- [realm, keycloak]
- [realm, operator]
