//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/history"
)

// unprotected waits until every Usage of some resources has gone.
func unprotected(ids ...string) step {
	return eventually(forEach(ids, func(_ context.Context, r *run, id string) error {
		if left := r.usagesOf(id); len(left) > 0 {
			return fmt.Errorf("still has the Usage %s", left[0].Latest().GetName())
		}
		return nil
	}))
}

func replays(u *unstructured.Unstructured) bool {
	on, _, _ := unstructured.NestedBool(u.Object, "spec", "replayDeletion")
	return on
}

// replayIs waits until a resource has Usages, and replay is on, or off, in all.
func replayIs(id string, on bool) step {
	return eventually(func(_ context.Context, r *run) error {
		all := r.usagesOf(id)
		if len(all) == 0 || slices.ContainsFunc(all, func(l history.Life) bool { return replays(l.Latest()) != on }) {
			return fmt.Errorf("replay is not %t in all the %d Usages of %s", on, len(all), id)
		}
		return nil
	})
}

// outwaitReplays returns once any replay that is due has happened. A replay comes
// a fixed time after its Usage goes, so it provokes one and waits for that.
func outwaitReplays(ctx context.Context, r *run) error {
	id := fmt.Sprintf("canary%d", len(env.history.Lives(r.account)))
	return steps(
		create(
			define("v1", "ConfigMap", teamA, id, "data: {}"),
			define("protection.crossplane.io/v1beta1", "Usage", teamA, id+"-usage", `
spec:
  replayDeletion: true
  reason: A canary
  of: {apiVersion: v1, kind: ConfigMap, resourceRef: {name: $%s}}`, id),
		),
		says(id+"-usage", "Ready", "^True"),
		refused(id),
		remove(id+"-usage"),
		gone(id),
	)(ctx, r)
}

// alwaysProtected requires that, at every moment since the run settled, each
// resource in a path had a ready Usage of the next.
func alwaysProtected(path ...string) step {
	return func(ctx context.Context, r *run) error {
		for i := range len(path) - 1 {
			if until := r.protectedUntil(path[i], path[i+1]); until != math.MaxInt64 {
				return fmt.Errorf("%s had no Usage of %s at resource version %d", path[i], path[i+1], until)
			}
		}
		// The webhook hears only of what has this label. Crossplane sometimes counts
		// a Usage that has gone as the last one, and removes the label until it
		// next polls the other. No function can prevent that, so a gap is allowed.
		return await(path[1:], func(u *unstructured.Unstructured) error {
			if u.GetLabels()["crossplane.io/in-use"] != "true" {
				return errors.New("is not labelled as in use")
			}
			return nil
		})(ctx, r)
	}
}

// protectedUntil follows overlapping Usages from when the run settled, and returns
// the first moment that none covers.
func (r *run) protectedUntil(by, of string) history.Moment {
	until := r.settled
	for extended := true; extended; {
		extended = false
		for _, l := range r.usages() {
			if end(l.Latest(), "by") != r.name(by) || end(l.Latest(), "of") != r.name(of) {
				continue
			}
			ready := slices.IndexFunc(l.Versions, func(u *unstructured.Unstructured) bool { return isTrue(u, "Ready") == nil })
			if to := cmp.Or(l.Deleted, math.MaxInt64); ready >= 0 && history.MomentOf(l.Versions[ready]) <= until && to > until {
				until, extended = to, true
			}
		}
	}
	return until
}
