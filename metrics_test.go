package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func TestCounted(t *testing.T) {
	registry := prometheus.NewRegistry()
	f := counted(&Function{log: logging.NewNopLogger()}, registry)

	want := map[string]float64{"Ordered": 0, "ReportOnly": 0, "Removing": 0, "Unprotected": 0, "Pending": 0, "Failed": 1}
	must(f.RunFunction(t.Context(), &fnv1.RunFunctionRequest{Input: harness.Object{"typo": true}.View().Struct()}))
	for range 2 {
		want[must(f.RunFunction(t.Context(), request())).GetConditions()[0].GetReason()]++
	}

	got := map[string]float64{}
	for _, m := range must(registry.Gather())[0].GetMetric() {
		got[m.GetLabel()[0].GetValue()] = m.GetCounter().GetValue()
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("deletion_order_answers_total: -want, +got:\n%s", diff)
	}
}
