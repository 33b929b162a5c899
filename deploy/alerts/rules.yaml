# A Prometheus rule file. docs/monitoring.md says how to load it.
groups:
- name: function-deletion-order
  rules:
  - alert: DeletionOrderUnprotected
    expr: sum(increase(deletion_order_answers_total{reason="Unprotected"}[5m])) > 0
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: An XR has resources whose deletion is not ordered.
      description: Its DeletionOrdered condition has the reason Unprotected, and says what to do.
  - alert: DeletionOrderFailing
    expr: sum(increase(deletion_order_answers_total{reason="Failed"}[5m])) > 0
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: The function fails for an XR, which is therefore not reconciled.
      description: Its DeletionOrdered condition has the reason Failed, and names the cause.
  - alert: DeletionOrderLongRemoval
    expr: sum(increase(deletion_order_answers_total{reason="Removing"}[5m])) > 0
    for: 1h
    labels: {severity: warning}
    annotations:
      summary: Resources have been leaving an XR for an hour.
      description: Its DeletionOrdered condition has the reason Removing, and says what it waits for.
  - alert: DeletionOrderTeardownStuck
    expr: max by (xr_kind, xr_namespace, xr_name) (deletion_order_teardown_stalled_seconds) > 1800
    for: 1m
    labels: {severity: warning}
    annotations:
      summary: The teardown of {{ $labels.xr_kind }} {{ $labels.xr_name }} has made no progress for 30 minutes.
      description: Run function-deletion-order explain --live to see what it waits for.
  - alert: DeletionOrderExpediteNotWatching
    expr: max(deletion_order_expedite_watching) == 0
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: The expedite controller cannot watch Usages, so teardowns are slow and unobserved.
      description: Its log names the cause.
