//go:build e2e

package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/random"
)

const annotationVersion = "e2e.example.org/version"

//nolint:gochecknoglobals // Flags must exist before the tests start.
var (
	seeds     = flag.Uint64("seeds", 6, "how many random XRs TestSearch plays")
	firstSeed = flag.Uint64("first", 1, "the seed of the first random XR")
)

// TestSearch plays random XRs with the function and without it. Each edit and
// each delete must finish both ways, unless the condition says what is held and
// why. A control that fails shows a mistake in the package random. For more:
//
//	go test -tags e2e ./test/e2e -run Search -seeds 300 -parallel 60 -timeout 2h
func TestSearch(t *testing.T) {
	t.Parallel()
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		life := random.Draw(seed, teamA)
		for _, suffix := range []string{"", "Control"} {
			t.Run(fmt.Sprint("Seed", seed, suffix), func(t *testing.T) {
				t.Parallel()
				r := newRun(t, nil)
				if suffix == "" {
					r.function = env.function
				}
				r.playLife(t, life)
			})
		}
	}
}

func (r *run) playLife(t *testing.T, life random.Life) {
	t.Helper()
	for i, stage := range life.Stages {
		t.Logf("Stage %d, hurried: %t\n%s", i, stage.Hurried, strings.Join(stage.Story, "\n"))
		top := xrAt(life, stage)
		all := []step{recompose(top)}
		if i == 0 {
			all = []step{create(top)}
		}
		if all = append(all, seenByAll); !stage.Hurried {
			all = append(all, finishes(stage))
		}
		if stage.Owner != "" {
			all = append(all, ownedBy(stage.Dependent, stage.Owner), pokeAll, finishes(stage), pokeAll, finishes(stage))
		}
		r.take(t, fmt.Sprint("stage ", i), all...)
	}
	policy, end := background, remove(random.Outer, background)
	if life.Foreground {
		// A reconcile that is under way can create again what the garbage collector has
		// just deleted. The collector may then never look at it, whoever wrote its Usages.
		policy, end = foreground, steps(pause(random.Outer), removePaused(random.Outer, foreground))
	}
	r.take(t, fmt.Sprint(policy, " delete"), end, eventually(steps(finalize, allGone)))
}

// xrAt returns the outer XR of a life, as it is at one stage.
func xrAt(life random.Life, stage random.Stage) resource {
	composes := map[string][]resource{}
	for _, drawn := range stage.Resources {
		res := bareResource(drawn)
		if drawn.Wrapped {
			res = wrapped(res)
		}
		if drawn.Uses != "" {
			res = res.annotated(v1beta1.AnnotationUses, drawn.Uses)
		}
		composes[drawn.XR] = append(composes[drawn.XR], res)
	}
	switch {
	case life.Namespaced:
		return namespacedXR(random.Outer, composes[random.Outer]...)
	case life.Nested:
		return xr(random.Outer, append(composes[random.Outer], xr(random.Inner, composes[random.Inner]...))...)
	}
	return xr(random.Outer, composes[random.Outer]...)
}

func bareResource(drawn random.Resource) resource {
	return define(drawn.APIVersion, drawn.Kind, drawn.Namespace, drawn.ID, "%s", drawn.Body).
		named(drawn.Name).keyed(drawn.Key).annotated(annotationVersion, strconv.Itoa(drawn.Version))
}

// recompose gives an XR, and those that it composes, new Compositions.
func recompose(top resource) step {
	all := []step{change(top.id, func(res *resource) { *res = top })}
	for _, child := range top.composes {
		if child.apiVersion == compositeAPI {
			all = append(all, recompose(child))
		}
	}
	return steps(all...)
}

func seenByAll(ctx context.Context, r *run) error {
	return seen(slices.Sorted(maps.Keys(r.xrs))...)(ctx, r)
}

func pokeAll(ctx context.Context, r *run) error {
	return poke(slices.Sorted(maps.Keys(r.xrs))...)(ctx, r)
}

// finalize plays the controller behind the finalizer that some resources have.
func finalize(ctx context.Context, r *run) error {
	for _, l := range r.lives() {
		if l.Deleted == 0 || l.Gone != 0 || !controllerutil.ContainsFinalizer(l.Latest(), random.Finalizer) {
			continue
		}
		u := l.Latest().DeepCopy()
		controllerutil.RemoveFinalizer(u, random.Finalizer)
		if err := env.Home.Patch(ctx, u, client.MergeFromWithOptions(l.Latest(), client.MergeFromWithOptimisticLock{})); err != nil {
			return err
		}
	}
	return nil
}

// finishes waits until the cluster has what a stage has, and nothing else but what is rightly held.
func finishes(stage random.Stage) step {
	return eventually(steps(finalize, func(_ context.Context, r *run) error {
		var errs []error
		for id := range r.xrs {
			errs = append(errs, r.checkIdle(id))
		}
		for _, drawn := range stage.Resources {
			errs = append(errs, r.checkApplied(drawn))
		}
		for _, l := range r.lives() {
			id := l.Latest().GetLabels()[labelID]
			if l.Gone == 0 && id != "" && r.xrs[id] == nil && !slices.ContainsFunc(stage.Resources, func(res random.Resource) bool { return res.ID == id }) {
				errs = append(errs, r.checkHeld(stage, l.Latest()))
			}
		}
		return errors.Join(errs...)
	}))
}

// checkIdle requires that an XR has applied its latest Composition, and waits for no Usage.
func (r *run) checkIdle(id string) error {
	u, err := r.current(id)
	if err != nil {
		return err
	}
	if conditionOf(u, conditionEcho).message != r.xrs[id].echo() || conditionOf(u, conditionOrdered).reason == "Pending" {
		return fmt.Errorf("%s is still at work", id)
	}
	return isTrue(u, "Synced")
}

func (r *run) checkApplied(drawn random.Resource) error {
	composed, errComposed := r.current(drawn.ID)
	manifest, errManifest := r.manifest(bareResource(drawn))
	switch {
	case errComposed != nil || errManifest != nil:
		return errors.Join(errComposed, errManifest)
	case composed.GetDeletionTimestamp() != nil || manifest.GetDeletionTimestamp() != nil:
		return fmt.Errorf("%s is being deleted", drawn.ID)
	case keyOf(composed) != drawn.Key || manifest.GetAnnotations()[annotationVersion] != strconv.Itoa(drawn.Version):
		return fmt.Errorf("%s has its old key or its old body", drawn.ID)
	}
	return nil
}

// checkHeld requires that a removed resource is still there for a reason, which its XR gives.
func (r *run) checkHeld(stage random.Stage, u *unstructured.Unstructured) error {
	id := u.GetLabels()[labelID]
	xr, err := r.current(r.parents[id])
	if err != nil {
		return err
	}
	c := conditionOf(xr, conditionOrdered)
	if !stage.StillUsed || c.reason != "Removing" || !strings.Contains(c.message, keyOf(u)+" (") {
		return fmt.Errorf("%s was removed, but is still there", id)
	}
	return nil
}

func allGone(_ context.Context, r *run) error { return r.checkLeft(nil) }
