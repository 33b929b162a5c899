source: hetznercloud/terraform-provider-hcloud 676
story: The cloud controller manager goes before the ingress chart, whose load balancer then keeps the subnet.
releases:
  manager:
    chart: {name: hcloud-cloud-controller-manager}
    namespace: kube-system
    values: {env: {HCLOUD_TOKEN: {valueFrom: {secretKeyRef: {name: hcloud, key: token}}}}}
  nginx:
    chart: {name: ingress-nginx}
    namespace: ingress-nginx
    values: {controller: {service: {annotations: {load-balancer.hetzner.cloud/location: fsn1}}}}
manifests:
  token:
    apiVersion: v1
    kind: Secret
    metadata: {name: hcloud, namespace: kube-system}
order:
- [nginx, manager]
- [manager, token]
