apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-deletion-order
spec:
  package: registry.example.org/platform/function-deletion-order
  runtimeConfigRef:
    name: function-deletion-order
---
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: function-deletion-order
spec:
  deploymentTemplate:
    spec:
      replicas: 2
      selector: {}
      template:
        metadata:
          labels:
            app.kubernetes.io/name: function-deletion-order
            app.kubernetes.io/component: function
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "8080"
        spec:
          # The function never calls the API server.
          automountServiceAccountToken: false
          containers:
          - name: package-runtime
            resources:
              requests: {cpu: 100m, memory: 128Mi}
              limits: {memory: 512Mi}
            securityContext:
              readOnlyRootFilesystem: true
              runAsNonRoot: true
              allowPrivilegeEscalation: false
              capabilities: {drop: [ALL]}
              seccompProfile: {type: RuntimeDefault}
