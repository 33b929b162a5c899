//go:build e2e

package e2e

import (
	"context"
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

// The controller picks a teardown up after it was killed or lost its API server,
// and two of it are safe. This test is not parallel: it runs controllers of its
// own, which the suite's would stand in for.
func TestExpediteRecovers(t *testing.T) {
	if !env.expedite {
		t.Skip("This needs -expedite.")
	}
	ctx := t.Context()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	env.expediter.Kill()
	defer func() { must(env.expediter.Start(ctx)) }()

	proxy, err := env.AddProxy("expedite-first", env.Home, controlplane.ExpediteUser)
	must(err)
	defer proxy.Close()
	first, err := env.AddExpediter(ctx, "expedite-first", env.program, proxy.Kubeconfig)
	must(err)
	defer first.Kill()

	var runs []*run
	for _, policy := range policies() {
		r := newRun(t, nil)
		r.function = env.function
		top := levels(7, plainXR)
		r.take(t, "given", create(top), settle, stick(idsOf(top.composes)...), remove("xr", policy), contested("level1"))
		// What comes free while the controller is dead may be left to the collector, which is level1.
		r.take(t, "given", shutOutCollector(idsOf(top.composes)[2:]...))
		runs = append(runs, r)
	}
	take := func(phase string, all ...step) {
		t.Helper()
		for _, s := range all {
			for _, r := range runs {
				r.take(t, phase, s)
			}
		}
	}

	// In the foreground, level0's Usage is left waiting for Crossplane's next look.
	first.Kill()
	take("killed", unstick("level0"), gone("level0"))
	must(first.Start(ctx))
	take("restarted", deleted("level1"), unstick("level1"), deleted("level2"))

	proxy.SetAway(true)
	take("away", eventually(func(ctx context.Context, _ *run) error {
		return first.MetricIs(ctx, "deletion_order_expedite_watching", "", 0)
	}), unstick("level2"), gone("level2"))
	must(hold(ctx, env.outage))
	proxy.SetAway(false)
	take("back", deleted("level3"), unstick("level3"), deleted("level4"))

	second, err := env.addExpediter(ctx, "expedite-second")
	must(err)
	defer second.Kill()
	take("two replicas", unstick("level4", "level5", "level6"), nothingLeft,
		inOrder("level0", "level1", "level2", "level3", "level4", "level5", "level6"))
}
