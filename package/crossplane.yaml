apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-deletion-order
  annotations:
    meta.crossplane.io/maintainer: The function-deletion-order authors
    meta.crossplane.io/source: github.com/functiondeletionorder/function-deletion-order
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Deletes composed resources in the right order, with no configuration.
    meta.crossplane.io/readme: |
      Add this function as the last step of a Composition. It works out which
      composed resource uses which, and composes Usages so that nothing is
      deleted while something still needs it.

      ```yaml
      - step: order-deletion
        functionRef:
          name: function-deletion-order
      ```
spec:
  capabilities:
  - composition
  crossplane:
    version: ">=v1.17.0-0"
