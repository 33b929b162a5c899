package expedite

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// An action is a kind of write to the API server.
type action string

const (
	actionDelete action = "delete"
	actionTouch  action = "touch"
	actionLabel  action = "label"
)

// metrics is a prometheus.Collector.
type metrics struct {
	waiting *waitList
	usages  *usages

	actions                      *prometheus.CounterVec
	errors                       prometheus.Counter
	teardowns, stalled, watching *prometheus.Desc
}

func newMetrics(waiting *waitList, usages *usages) *metrics {
	m := &metrics{
		waiting: waiting,
		usages:  usages,
		actions: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "deletion_order_expedite_actions_total", Help: "Resources deleted, Usages touched and in-use labels restored.",
		}, []string{"action"}),
		errors: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "deletion_order_expedite_errors_total", Help: "Attempts that failed and will be repeated.",
		}),
		teardowns: prometheus.NewDesc("deletion_order_teardowns", "Teardowns under way.", nil, nil),
		stalled: prometheus.NewDesc("deletion_order_teardown_stalled_seconds", "How long a teardown has made no progress.",
			[]string{"xr_kind", "xr_namespace", "xr_name"}, nil),
		watching: prometheus.NewDesc("deletion_order_expedite_watching", "1 while every Usage API that is served is being watched.", nil, nil),
	}
	for _, a := range []action{actionDelete, actionTouch, actionLabel} {
		m.actions.WithLabelValues(string(a))
	}
	return m
}

func (m *metrics) Describe(to chan<- *prometheus.Desc) {
	m.actions.Describe(to)
	m.errors.Describe(to)
	to <- m.teardowns
	to <- m.stalled
	to <- m.watching
}

func (m *metrics) Collect(to chan<- prometheus.Metric) {
	m.actions.Collect(to)
	m.errors.Collect(to)

	moved := m.waiting.lastProgress()
	to <- prometheus.MustNewConstMetric(m.teardowns, prometheus.GaugeValue, float64(len(moved)))
	for xr, last := range moved {
		to <- prometheus.MustNewConstMetric(m.stalled, prometheus.GaugeValue, time.Since(last).Seconds(), xr.kind, xr.namespace, xr.name)
	}

	watching := 0.0
	if m.usages.sight() == complete {
		watching = 1
	}
	to <- prometheus.MustNewConstMetric(m.watching, prometheus.GaugeValue, watching)
}
