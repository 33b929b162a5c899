//go:build e2e

package e2e

import (
	"context"
	"errors"
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

// BenchmarkLifecycle measures an XR from its creation to the end of its teardown,
// in which every stand-in and workload takes two seconds or so to go. Run it alone:
//
//	go test -tags e2e -run '^$' -bench Lifecycle -benchtime 1x -timeout 40m ./test/e2e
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
func callsPerReconcile(tb testing.TB, r *run) float64 {
	tb.Helper()
	var before, after calls
	r.take(tb, "reconcile", countCalls(&before), poke("xr"), synced("xr"), countCalls(&after))
	return (after.ours - before.ours) / (after.firstStep - before.firstStep)
}

type calls struct{ firstStep, ours float64 }

// countCalls waits for the counts to stand still, so as not to catch a pipeline halfway.
func countCalls(into *calls) step {
	still := 0
	return eventually(func(ctx context.Context, _ *run) error {
		firstStep, errFirst := env.templating.Calls(ctx)
		ours, errOurs := env.function.Calls(ctx)
		if err := errors.Join(errFirst, errOurs); err != nil {
			return err
		}
		if got := (calls{firstStep: firstStep, ours: ours}); got != *into {
			*into, still = got, 0
		}
		if still++; still < 5 {
			return errors.New("functions are still being called")
		}
		return nil
	})
}

// protected waits for a ready Usage by every resource but the one that uses nothing.
// The XR's condition may say so much later, if Crossplane is throttling the XR.
func protected(composes []resource) step {
	return steps(usagesExist(len(composes)-1), usagesReady)
}
