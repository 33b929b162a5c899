# Kubernetes fills in this role's rules from the roles that it selects.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: function-deletion-order-expedite
aggregationRule:
  clusterRoleSelectors:
  # The role below, and any that you add for other kinds.
  - matchLabels:
      deletionorder.fn.crossplane.io/aggregate-to-expedite: "true"
  # The role that Crossplane's RBAC manager writes for each provider. The roles
  # of Crossplane's chart include Secrets, and have the label "app".
  - matchLabels:
      rbac.crossplane.io/aggregate-to-crossplane: "true"
      rbac.crossplane.io/aggregate-to-admin: "true"
      rbac.crossplane.io/aggregate-to-edit: "true"
    matchExpressions:
    - {key: app, operator: DoesNotExist}
  # The one that it writes for each XRD.
  - matchLabels:
      rbac.crossplane.io/aggregate-to-admin: "true"
      rbac.crossplane.io/aggregate-to-ns-admin: "true"
      rbac.crossplane.io/aggregate-to-edit: "true"
      rbac.crossplane.io/aggregate-to-ns-edit: "true"
    matchExpressions:
    - {key: app, operator: DoesNotExist}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: function-deletion-order-expedite:usages
  labels:
    deletionorder.fn.crossplane.io/aggregate-to-expedite: "true"
rules:
- apiGroups: [protection.crossplane.io]
  resources: [usages, clusterusages]
  verbs: [list, watch, patch]
- apiGroups: [apiextensions.crossplane.io]
  resources: [usages]
  verbs: [list, watch, patch]
# To tell whether a namespace is being deleted.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: function-deletion-order-expedite
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: function-deletion-order-expedite
subjects:
- kind: ServiceAccount
  name: function-deletion-order-expedite
  namespace: crossplane-system
