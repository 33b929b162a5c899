//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

// BenchmarkLifecycle measures an XR from its creation to the end of its teardown,
// in which every stand-in and workload takes two seconds or so to go. Run it alone:
//
//	go test -tags e2e -run '^$' -bench . -benchtime 1x -timeout 40m ./test/e2e
func BenchmarkLifecycle(b *testing.B) {
	shapes := []struct {
		name     string
		composes []resource
	}{
		{"FiveDeep", eks()},
		{"HundredObjects", append(objects(100, "config"), cluster("cluster"), providerConfig("config", "cluster"))},
	}
	for _, shape := range shapes {
		b.Run(shape.name+"/ReplayOff", func(b *testing.B) { lifecycle(b, xr("xr", shape.composes...)) })
		b.Run(shape.name+"/ReplayOn", func(b *testing.B) {
			lifecycle(b, xr("xr", shape.composes...).withInput(v1beta1.Input{ReplayDeletion: true}))
		})
	}
}

func lifecycle(b *testing.B, top resource) {
	b.Helper()
	totals := map[string]float64{}
	for b.Loop() {
		r := newRun(b, nil)
		r.function = env.function

		totals["s-to-protect"] += r.take(b, "protect", create(top), protected(top.composes)).Seconds()
		r.take(b, "settle", settle)
		totals["usages"] += float64(len(r.usages()))
		totals["calls/reconcile"] += callsPerReconcile(b, r)
		totals["s-to-tear-down"] += r.take(b, "tear down", remove("xr"), nothingLeft).Seconds()
	}
	for unit, total := range totals {
		b.ReportMetric(total/float64(b.N), unit)
	}
	b.ReportMetric(0, "ns/op")
}

// callsPerReconcile counts reconciles by the first step, which is called once in each.
func callsPerReconcile(b *testing.B, r *run) float64 {
	b.Helper()
	count := func() (ours, reconciles float64) {
		b.Helper()
		r.take(b, "count", func(ctx context.Context, _ *run) (err error) {
			if ours, err = env.function.Calls(ctx); err != nil {
				return err
			}
			reconciles, err = env.templating.Calls(ctx)
			return err
		})
		return ours, reconciles
	}
	oursBefore, reconcilesBefore := count()
	r.take(b, "reconcile", reconcileTwice("xr"))
	ours, reconciles := count()
	return (ours - oursBefore) / (reconciles - reconcilesBefore)
}

// protected waits for a ready Usage by every resource but the one that uses nothing.
// The XR's condition may say so much later, if Crossplane is throttling the XR.
func protected(composes []resource) step {
	return steps(eventually(func(_ context.Context, r *run) error {
		if got, want := len(r.usages()), len(composes)-1; got < want {
			return fmt.Errorf("%d of %d Usages exist", got, want)
		}
		return nil
	}), usagesReady)
}
