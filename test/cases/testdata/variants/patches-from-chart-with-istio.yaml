story: An Object patches from a Secret that a chart makes.
desired:
  copy:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: copy}
    spec:
      providerConfigRef: {name: target}
      forProvider: {manifest: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: blog}}}
      references:
      - patchesFrom: {apiVersion: v1, kind: Secret, name: database-postgresql, namespace: shop, fieldPath: data.password}
        toFieldPath: data.password
releases:
  database:
    chart: {name: postgresql}
    namespace: shop
  other:
    chart: {name: redis}
    namespace: cache
order:
- [copy, database]
never:
- [copy, other]
---
story: An Object depends on a chart's Deployment, and its own operator is composed too.
desired:
  scaler:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: scaler}
    spec:
      providerConfigRef: {name: target}
      forProvider: {manifest: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: web, namespace: shop}}}
      references: [{dependsOn: {apiVersion: apps/v1, kind: Deployment, name: web, namespace: shop}}]
releases:
  web:
    chart: {name: storefront}
    namespace: shop
  keda:
    chart: {name: keda}
    namespace: keda
order:
- [scaler, web]
- [scaler, keda]
---
story: An Object depends on the Release itself.
desired:
  route:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    metadata: {name: route}
    spec:
      providerConfigRef: {name: target}
      forProvider: {manifest: {apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: web, namespace: shop}}}
      references: [{dependsOn: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, name: web}}]
releases:
  web:
    chart: {name: storefront}
    namespace: shop
  istiod:
    chart: {name: istiod}
    namespace: istio-system
order:
- [route, web]
