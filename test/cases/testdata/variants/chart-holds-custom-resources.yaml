story: A switch in a chart's values makes a ServiceMonitor, and Helm cannot uninstall a kind that is no longer served.
releases:
  monitoring:
    chart: {name: kube-prometheus-stack}
    namespace: monitoring
  app:
    chart: {name: storefront}
    namespace: shop
    values: {metrics: {serviceMonitor: {enabled: true}}}
  quiet:
    chart: {name: blog}
    namespace: blog
    values: {metrics: {serviceMonitor: {enabled: false}}}
order:
- [app, monitoring]
never:
- [quiet, monitoring]
