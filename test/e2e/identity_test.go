//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/standin"
)

// A resource is known by what it is, and not by its key or its UID.
func TestIdentity(t *testing.T) {
	t.Parallel()
	runScenarios(t, map[string]scenario{
		"KeyChanges": {
			given: []resource{xr("xr", chain()...)},
			when:  []step{change("xr", put(cluster("cluster").keyed("renamed")))},
			then: []step{
				hasKey("cluster", "renamed"), reconcileTwice("xr"), ordered("xr"),
				survive("app", "config", "cluster"), alwaysProtected("app", "config", "cluster"),
			},
			control: []step{deleted("cluster")},
		},
		"KeyGetsAnotherKind": {
			given: []resource{xr("xr", eks(subnet("spare"), nodeGroup("nodes", "spare"))...)},
			when:  []step{refused("nodes"), change("xr", drop("nodes"), put(subnet("usurper").keyed("nodes")))},
			then:  []step{exist("usurper"), unprotected("nodes"), reconcileTwice("xr"), survive(append(idsOf(eks()), "nodes")...)},
		},
		"Restored": {
			given: []resource{xr("xr", append(chain(), object("unnamed", "config").withoutName())...)},
			when:  []step{restore},
			then: []step{
				survive("app", "unnamed", "config", "cluster"), workloadsAre("app", "unnamed"),
				remove("xr"), inOrder("app", "config", "cluster"), nothingLeft,
			},
		},
	})
}

func hasKey(id, want string) step {
	return await([]string{id}, func(u *unstructured.Unstructured) error {
		if got := keyOf(u); got != want {
			return fmt.Errorf("has the key %q", got)
		}
		return nil
	})
}

// restore loses the XR and all that it composes, leaving the cloud as it is. It
// brings them back from a backup, and requires the same Usages as before.
func restore(ctx context.Context, r *run) error {
	backup, want := r.backUp(), r.usageNames()
	if err := steps(pause("xr"), lose(backup), onlyLeft())(ctx, r); err != nil {
		return err
	}

	lost, err := now(ctx)
	if err != nil {
		return err
	}
	r.settled = lost
	for _, u := range backup {
		if err := env.Home.Create(ctx, u); err != nil {
			return fmt.Errorf("cannot restore %s: %w", u.GetName(), err)
		}
	}
	if err := steps(exist("xr"), poke("xr"), settle)(ctx, r); err != nil {
		return err
	}

	// Whatever was deleted since the restore must count against the scenario.
	r.settled = lost
	if diff := cmp.Diff(want, r.usageNames()); diff != "" {
		return fmt.Errorf("usages: -before, +after:\n%s", diff)
	}
	return nil
}

func (r *run) usageNames() []string {
	var names []string
	for _, l := range r.usages() {
		names = append(names, fmt.Sprintf("%s, deleted: %t", l.Latest().GetName(), l.Deleted != 0))
	}
	slices.Sort(names)
	return names
}

// backUp copies objects without UIDs, owners or status. The XR comes last.
func (r *run) backUp() []*unstructured.Unstructured {
	var composed, xrs []*unstructured.Unstructured
	for _, l := range r.lives() {
		u := l.Latest()
		if u.GetKind() == "Secret" {
			continue // Its writer makes it again.
		}
		saved := controlplane.Empty(u.GroupVersionKind())
		saved.SetName(u.GetName())
		saved.SetLabels(u.GetLabels())
		saved.SetAnnotations(u.GetAnnotations())
		saved.SetFinalizers(u.GetFinalizers())
		saved.Object["spec"] = u.DeepCopy().Object["spec"]
		if u.GetAPIVersion() == compositeAPI {
			xrs = append(xrs, saved)
			continue
		}
		composed = append(composed, saved)
	}
	return append(composed, xrs...)
}

// lose removes objects without letting their controllers clean up after them.
func lose(objs []*unstructured.Unstructured) step {
	each := func(do func(context.Context, *unstructured.Unstructured) error) step {
		return eventually(func(ctx context.Context, _ *run) (last error) {
			// What is in use can go only on a later pass.
			for _, u := range objs {
				if err := do(ctx, u.DeepCopy()); client.IgnoreNotFound(err) != nil {
					last = err
				}
			}
			return last
		})
	}
	return steps(
		each(func(ctx context.Context, u *unstructured.Unstructured) error {
			return setAnnotation(ctx, u, standin.AnnotationPaused, "true")
		}),
		each(func(ctx context.Context, u *unstructured.Unstructured) error {
			if err := env.Home.Delete(ctx, u); err != nil {
				return err
			}
			return mergePatch(ctx, u, `{"metadata": {"finalizers": null}}`)
		}),
	)
}
