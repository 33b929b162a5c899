source: external-secrets/external-secrets 6773
story: A generated token is revoked with the generator's own credentials, which have gone first.
manifests:
  login:
    apiVersion: v1
    kind: Secret
    metadata: {name: grafana-admin, namespace: shop}
  generator:
    apiVersion: generators.external-secrets.io/v1alpha1
    kind: Grafana
    metadata: {name: tokens, namespace: shop}
    spec: {url: 'https://grafana.example.org', auth: {token: {name: grafana-admin, key: token}}}
  secret:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: token, namespace: shop}
    spec:
      dataFrom: [{sourceRef: {generatorRef: {apiVersion: generators.external-secrets.io/v1alpha1, kind: Grafana, name: tokens}}}]
order:
- [secret, generator]
- [secret, login]
