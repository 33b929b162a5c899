title: the Application Gateway Ingress Controller
source:
- https://github.com/Azure/application-gateway-kubernetes-ingress/tree/f42103da8b
apis: [appgw.ingress.k8s.io, appgw.ingress.azure.io]
charts: [ingress-azure]
images: [azure-application-gateway/kubernetes-ingress]
classes: [azure-application-gateway, azure/application-gateway]
annotations: [appgw.ingress.kubernetes.io/]
cleansUp: listeners and rules on the Application Gateway
noFinalizer: delete the Ingress first, and give the controller time to update the gateway
---
story: The controller takes an Ingress's listeners off a gateway that stays.
releases:
  controller:
    chart: {name: ingress-azure}
    namespace: agic
manifests:
  ingress:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, namespace: shop}
    spec: {ingressClassName: azure-application-gateway}
order:
- [ingress, controller]
