# The XR is gone, and its Object cannot finish. The Object's error quotes a Secret.
apiVersion: v1
kind: List
items:
- apiVersion: kubernetes.m.crossplane.io/v1alpha1
  kind: Object
  metadata:
    namespace: team
    name: demo-app
    uid: "1"
    deletionTimestamp: "2026-01-01T03:00:00Z"
    finalizers: [finalizer.managedresource.crossplane.io]
    labels: {crossplane.io/composite: demo}
    annotations: {crossplane.io/composition-resource-name: app}
    ownerReferences: [{apiVersion: example.org/v1, kind: Platform, name: demo, uid: "0", controller: true}]
  spec:
    providerConfigRef: {kind: ProviderConfig, name: demo}
    forProvider:
      manifest: {apiVersion: v1, kind: Secret, metadata: {namespace: apps, name: login}, data: {token: aHVudGVyMg==}}
  status:
    conditions:
    - {type: Ready, status: "False", reason: Deleting}
    - type: Synced
      status: "False"
      reason: ReconcileError
      message: 'delete failed: admission webhook "keep.example.org" rejected the request: token hunter2 (aHVudGVyMg==) is still mounted'
- apiVersion: kubernetes.m.crossplane.io/v1alpha1
  kind: ProviderConfig
  metadata:
    namespace: team
    name: demo
    uid: "2"
    labels: {crossplane.io/composite: demo, crossplane.io/in-use: "true"}
    annotations: {crossplane.io/composition-resource-name: config, usage.crossplane.io/deletion-attempt-with-policy: Background}
    ownerReferences: [{apiVersion: example.org/v1, kind: Platform, name: demo, uid: "0", controller: true}]
  spec:
    credentials: {source: InjectedIdentity}
- apiVersion: protection.crossplane.io/v1beta1
  kind: Usage
  metadata:
    namespace: team
    name: demo-object-uses-providerconfig-0123456789ab
    uid: "3"
    labels: {crossplane.io/composite: demo, deletionorder.fn.crossplane.io/format: "1"}
    ownerReferences: [{apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: demo-app, uid: "1"}]
  spec:
    of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: demo}}
    by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: demo-app}}
