# make lint runs these through promtool.
rule_files: [rules.yaml]
tests:
- name: Answers that go on fire, and fire once for all replicas
  interval: 1m
  input_series:
  - {series: 'deletion_order_answers_total{reason="Unprotected", pod="a"}', values: 0+1x70}
  - {series: 'deletion_order_answers_total{reason="Unprotected", pod="b"}', values: 0+1x70}
  - {series: 'deletion_order_answers_total{reason="Failed", pod="a"}', values: 0+1x70}
  - {series: 'deletion_order_answers_total{reason="Removing", pod="a"}', values: 0+1x70}
  alert_rule_test:
  - eval_time: 20m
    alertname: DeletionOrderUnprotected
    exp_alerts:
    - exp_labels: {severity: warning}
      exp_annotations:
        summary: An XR has resources whose deletion is not ordered.
        description: Its DeletionOrdered condition has the reason Unprotected, and says what to do.
  - eval_time: 20m
    alertname: DeletionOrderFailing
    exp_alerts:
    - exp_labels: {severity: warning}
      exp_annotations:
        summary: The function fails for an XR, which is therefore not reconciled.
        description: Its DeletionOrdered condition has the reason Failed, and names the cause.
  - {eval_time: 55m, alertname: DeletionOrderLongRemoval}
  - eval_time: 65m
    alertname: DeletionOrderLongRemoval
    exp_alerts:
    - exp_labels: {severity: warning}
      exp_annotations:
        summary: Resources have been leaving an XR for an hour.
        description: Its DeletionOrdered condition has the reason Removing, and says what it waits for.

- name: Answers that pass do not fire
  interval: 1m
  input_series:
  - {series: 'deletion_order_answers_total{reason="Ordered"}', values: 0+9x70}
  - {series: 'deletion_order_answers_total{reason="Unprotected"}', values: 0+1x5 5+0x65}
  - {series: 'deletion_order_answers_total{reason="Failed"}', values: 0+1x5 5+0x65}
  - {series: 'deletion_order_answers_total{reason="Removing"}', values: 0+1x40 40+0x30}
  alert_rule_test:
  - {eval_time: 20m, alertname: DeletionOrderUnprotected}
  - {eval_time: 20m, alertname: DeletionOrderFailing}
  - {eval_time: 65m, alertname: DeletionOrderLongRemoval}

- name: A teardown that stands still fires, and a long one that moves does not
  interval: 1m
  input_series:
  - {series: 'deletion_order_teardown_stalled_seconds{xr_kind="App", xr_namespace="team-a", xr_name="stuck", pod="a"}', values: 0+60x40}
  - {series: 'deletion_order_teardown_stalled_seconds{xr_kind="App", xr_namespace="team-a", xr_name="stuck", pod="b"}', values: 0+60x40}
  - {series: 'deletion_order_teardown_stalled_seconds{xr_kind="App", xr_namespace="team-a", xr_name="slow", pod="a"}', values: 0+60x20 0+60x20}
  alert_rule_test:
  - {eval_time: 25m, alertname: DeletionOrderTeardownStuck}
  - eval_time: 35m
    alertname: DeletionOrderTeardownStuck
    exp_alerts:
    - exp_labels: {severity: warning, xr_kind: App, xr_namespace: team-a, xr_name: stuck}
      exp_annotations:
        summary: The teardown of App stuck has made no progress for 30 minutes.
        description: Run function-deletion-order explain --live to see what it waits for.

- name: One replica that watches is enough
  interval: 1m
  input_series:
  - {series: 'deletion_order_expedite_watching{pod="a"}', values: 0+0x40}
  - {series: 'deletion_order_expedite_watching{pod="b"}', values: 1+0x20 0+0x20}
  alert_rule_test:
  - {eval_time: 20m, alertname: DeletionOrderExpediteNotWatching}
  - eval_time: 35m
    alertname: DeletionOrderExpediteNotWatching
    exp_alerts:
    - exp_labels: {severity: warning}
      exp_annotations:
        summary: The expedite controller cannot watch Usages, so teardowns are slow and unobserved.
        description: Its log names the cause.
