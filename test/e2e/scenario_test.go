//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/history"
)

// A scenario creates what is given, lets it settle, and takes the steps of when
// and then. Steps call resources by their ids.
type scenario struct {
	given []resource
	when  []step
	then  []step

	// control, if set, is what follows when in a second run, with the function
	// in no pipeline. It shows the harm that the first run was spared.
	control []step
	// byHand is composed by the first XR of the control only.
	byHand []resource

	// ownFunction gives the scenario a function process that it may kill.
	ownFunction bool
}

// harmless gives a scenario a control that must end just as it does: the
// function is to be no worse than none.
func harmless(s scenario) scenario {
	s.control = s.then
	return s
}

// A step does something, or waits for something, or checks something.
type step func(context.Context, *run) error

// steps takes several steps in turn.
func steps(all ...step) step {
	return func(ctx context.Context, r *run) error {
		for _, s := range all {
			if err := s(ctx, r); err != nil {
				return err
			}
		}
		return nil
	}
}

// withFunction takes steps, unless the run is a control.
func withFunction(all ...step) step {
	return func(ctx context.Context, r *run) error {
		if r.function == nil {
			return nil
		}
		return steps(all...)(ctx, r)
	}
}

// forEach makes a step that does something to each of some resources in turn.
func forEach(ids []string, do func(ctx context.Context, r *run, id string) error) step {
	return func(ctx context.Context, r *run) error {
		for _, id := range ids {
			if err := do(ctx, r, id); err != nil {
				return fmt.Errorf("%s: %w", id, err)
			}
		}
		return nil
	}
}

// eventually repeats a check until it passes.
func eventually(check step) step {
	return func(ctx context.Context, r *run) error {
		return controlplane.Await(ctx, env.patience, func(ctx context.Context) error { return check(ctx, r) })
	}
}

// runScenarios runs scenarios and their controls side by side.
func runScenarios(t *testing.T, scenarios map[string]scenario) {
	t.Helper()
	for name, s := range scenarios {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRun(t, s.given)
			r.function = env.function
			if s.ownFunction {
				r.take(t, "setup", startOwnFunction)
			}
			r.play(t, s.when, s.then)
		})
		if s.control == nil {
			continue
		}
		t.Run(name+"Control", func(t *testing.T) {
			t.Parallel()
			given := slices.Clone(s.given)
			given[0].composes = slices.Concat(given[0].composes, s.byHand)
			newRun(t, given).play(t, s.when, s.control)
		})
	}
}

// A run is one playing of a scenario.
type run struct {
	// account prefixes every name, to keep this run apart from the others.
	account string
	// function is nil in a control.
	function *controlplane.Function
	// templating, if set, stands in for the templating function that runs share.
	templating *controlplane.Function
	given      []resource
	// xrs has every XR and claim, at any depth, as it now should be.
	xrs map[string]*composite
	// parents has the XR that composes each resource.
	parents map[string]string
	// settled is when the given resources had come to rest.
	settled history.Moment
}

var accounts atomic.Int32 //nolint:gochecknoglobals // Accounts must be unique across tests.

func newRun(tb testing.TB, given []resource) *run {
	tb.Helper()
	r := &run{account: fmt.Sprintf("s%03d", accounts.Add(1)), given: given, xrs: map[string]*composite{}, parents: map[string]string{}}
	tb.Cleanup(func() {
		if tb.Failed() {
			tb.Log(r.describe())
		}
	})
	return r
}

func (r *run) play(t *testing.T, when, then []step) {
	t.Helper()
	r.take(t, "given", create(r.given...), settle)
	r.take(t, "when", when...)
	r.take(t, "then", then...)
}

// take takes steps, and ends the test at the first that fails.
func (r *run) take(tb testing.TB, phase string, all ...step) time.Duration {
	tb.Helper()
	start := time.Now()
	for i, s := range all {
		if err := s(tb.Context(), r); err != nil {
			tb.Fatalf("%s, step %d: %v", phase, i+1, err)
		}
	}
	took := time.Since(start)
	tb.Logf("%s %s: %s", r.account, phase, took.Round(time.Second))
	return took
}

// expand makes names of the ids in some text: $cluster becomes s001-cluster.
func (r *run) expand(text string) string {
	return strings.ReplaceAll(text, "$", r.account+"-")
}

// name returns the name of a resource that is not unnamed.
func (r *run) name(id string) string {
	return r.expand("$" + id)
}
