# Installs the function and the expedite controller: kubectl apply -k deploy
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

# Set these to what you gave `make push`. The package is also the controller's image.
images:
- name: registry.example.org/platform/function-deletion-order
  newName: registry.example.org/platform/function-deletion-order
  newTag: v0.1.0

resources:
- function.yaml
- expedite.yaml
- rbac.yaml

configurations:
- kustomizeconfig.yaml
