//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/history"
)

// fetchDefault makes Crossplane watch the shared ProviderConfig for an XR.
const fetchDefault = `
apiVersion: meta.gotemplating.fn.crossplane.io/v1alpha1
kind: ExtraResources
requirements:
  config: {apiVersion: kubernetes.crossplane.io/v1alpha1, kind: ProviderConfig, matchName: default}
`

// Reconciling a steady XR writes nothing and records no event.
func TestSteady(t *testing.T) { //nolint:tparallel // It runs alone, since a busy Crossplane drops events.
	runScenarios(t, map[string]scenario{
		"Quiet": {
			given: []resource{xr("xr", eks(nodeGroup("nodes", "subnet"))...)},
			when:  []step{flushEvents, settle, reconcileTwice("xr"), reconcileTwice("xr"), flushEvents},
			then:  []step{noEvents, noWrites},
		},
		"ChangedControl": {
			given: []resource{xr("xr").ordered(false)},
			when:  []step{flushEvents, settle, change("xr", put(subnet("subnet"))), provisioned, flushEvents},
			then:  []step{fails(noEvents, errNoise), fails(noWrites, errNoise)},
		},
	})
}

// XRs that share a plain ProviderConfig do not wake each other.
func TestSharedProviderConfig(t *testing.T) {
	t.Parallel()
	given := []resource{xr("xr", object("app", "default"))}
	for _, app := range objects(49, "default") {
		given = append(given, bystander("xr-"+app.id, app))
	}
	onlooker := bystander("onlooker")
	onlooker.template = fetchDefault

	runScenarios(t, map[string]scenario{
		"FiftyXRs": {
			given: given,
			then: []step{
				wakesNoBystander("second"),
				// The control shares the counter, so it cannot run alongside.
				create(onlooker), settle, fails(wakesNoBystander("third"), errNoise),
			},
		},
	})
}

var errNoise = errors.New("not quiet")

// fails requires that a check fails, and for the expected reason.
func fails(check step, want error) step {
	return func(ctx context.Context, r *run) error {
		if err := check(ctx, r); !errors.Is(err, want) {
			return errors.Join(fmt.Errorf("want the error: %w", want), err)
		}
		return nil
	}
}

// noWrites requires that, since the run settled, nothing was written but pokes.
func noWrites(_ context.Context, r *run) error {
	for _, l := range r.lives() {
		versions := versionsSince(l, r.settled)
		for _, u := range versions {
			same := history.MomentOf(u) <= r.settled
			if u.GetAPIVersion() == compositeAPI {
				same = u.GetGeneration() == versions[0].GetGeneration() && conditionOf(u, conditionOrdered) == conditionOf(versions[0], conditionOrdered)
			}
			if !same {
				return fmt.Errorf("%w: %s was written: -was, +is:\n%s", errNoise, u.GetName(), cmp.Diff(versions[0].Object, u.Object))
			}
		}
	}
	return nil
}

// eventMarker is the reason of the event that flushEvents provokes.
const eventMarker = "ReconcileRequestHandled"

// flushEvents waits for the XR's events so far. They are sent late but in order,
// so it provokes one of Crossplane's and waits for that.
func flushEvents(ctx context.Context, r *run) error {
	start, err := now(ctx)
	if err != nil {
		return err
	}
	return steps(annotate("xr", "crossplane.io/reconcile-requested-at", fmt.Sprint(start)), eventually(func(ctx context.Context, r *run) error {
		events, err := r.eventsSince(ctx, start)
		if err == nil && !slices.ContainsFunc(events, func(e corev1.Event) bool { return e.Reason == eventMarker }) {
			return errors.New("the provoked event has not arrived")
		}
		return err
	}))(ctx, r)
}

// noEvents requires that the XR has had no event since the run settled.
func noEvents(ctx context.Context, r *run) error {
	events, err := r.eventsSince(ctx, r.settled)
	for _, e := range events {
		if e.Reason != eventMarker {
			return fmt.Errorf("%w: event %s: %s", errNoise, e.Reason, e.Message)
		}
	}
	return err
}

func (r *run) eventsSince(ctx context.Context, m history.Moment) ([]corev1.Event, error) {
	l := &corev1.EventList{}
	err := env.Home.List(ctx, l, client.MatchingFields{"involvedObject.name": r.name("xr")})
	return slices.DeleteFunc(l.Items, func(e corev1.Event) bool { return history.MomentOf(&e) <= m }), err
}

func bystander(id string, composes ...resource) resource {
	return xrOfKind("Bystander", "", id, composes)
}

// wakesNoBystander gives the XR one more Object, which changes the status of the
// default ProviderConfig, and requires that no watch fires for any Bystander.
func wakesNoBystander(id string) step {
	wakes := func(ctx context.Context, r *run) (float64, error) {
		// These round trips let Crossplane catch up on its watches.
		if err := reconcileTwice("xr")(ctx, r); err != nil {
			return 0, err
		}
		return env.Wakes(ctx, "bystanders.e2e.example.org")
	}
	return func(ctx context.Context, r *run) error {
		before, err := wakes(ctx, r)
		if err != nil {
			return err
		}
		if err := steps(change("xr", put(object(id, "default"))), provisioned)(ctx, r); err != nil {
			return err
		}
		after, err := wakes(ctx, r)
		if err == nil && after != before {
			return fmt.Errorf("%w: Bystanders were woken %.0f times", errNoise, after-before)
		}
		return err
	}
}
