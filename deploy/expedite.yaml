apiVersion: v1
kind: ServiceAccount
metadata:
  name: function-deletion-order-expedite
  namespace: crossplane-system
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: function-deletion-order-expedite
  namespace: crossplane-system
spec:
  # More are safe, and need no leader election. While none runs, teardowns are
  # only slower.
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: function-deletion-order
      app.kubernetes.io/component: expedite
  template:
    metadata:
      labels:
        app.kubernetes.io/name: function-deletion-order
        app.kubernetes.io/component: expedite
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      serviceAccountName: function-deletion-order-expedite
      containers:
      - name: expedite
        image: registry.example.org/platform/function-deletion-order
        args: [expedite]
        ports:
        - {name: metrics, containerPort: 8080}
        livenessProbe:
          httpGet: {path: /healthz, port: metrics}
        resources:
          requests: {cpu: 10m, memory: 64Mi}
          limits: {memory: 256Mi}
        securityContext:
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
          seccompProfile: {type: RuntimeDefault}
