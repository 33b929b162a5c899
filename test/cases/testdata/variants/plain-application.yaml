story: With an Ingress that holds no load balancer, a disruption budget and a network policy, there is still nothing to order.
manifests:
  web:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec: {template: {metadata: {labels: {app: web}}, spec: {imagePullSecrets: [{name: registry}]}}}
  registry:
    apiVersion: v1
    kind: Secret
    metadata: {name: registry, namespace: shop}
  tls:
    apiVersion: v1
    kind: Secret
    metadata: {name: tls, namespace: shop}
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {selector: {app: web}}
  ingress:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, namespace: shop}
    spec: {ingressClassName: nginx, tls: [{secretName: tls}], defaultBackend: {service: {name: web}}}
  budget:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web, namespace: shop}
    spec: {selector: {matchLabels: {app: web}}}
  policy:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web, namespace: shop}
    spec: {podSelector: {matchLabels: {app: web}}}
most: 0
---
story: A CronJob keeps neither its Namespace, nor its account, nor an optional Secret.
manifests:
  namespace:
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
  account:
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: report, namespace: shop}
  extra:
    apiVersion: v1
    kind: Secret
    metadata: {name: extra, namespace: shop}
  report:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: report, namespace: shop}
    spec:
      jobTemplate:
        spec:
          template:
            spec: {serviceAccountName: report, containers: [{name: main, envFrom: [{secretRef: {name: extra, optional: true}}]}]}
most: 0
---
story: An application protects its database, and nothing else.
desired:
  database:
    apiVersion: rds.aws.upbound.io/v1beta1
    kind: Instance
    metadata: {name: database}
    spec: {forProvider: {}, writeConnectionSecretToRef: {name: database, namespace: shop}}
manifests:
  settings:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
  web:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template: {spec: {containers: [{name: main, envFrom: [{secretRef: {name: database}}, {configMapRef: {name: settings}}]}]}}
  route:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: web, namespace: shop}
    spec: {rules: [{backendRefs: [{name: web}]}]}
  service:
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
order:
- [web, database]
most: 1
