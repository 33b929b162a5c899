//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes/scheme"
)

// creationGrace is how long after creating something a provider will not believe
// that it is gone. A teardown that starts sooner is slow for that reason alone.
const creationGrace = 30 * time.Second

// settle waits until all that the run has is ready, protected and at rest.
func settle(ctx context.Context, r *run) error {
	xrs := slices.Sorted(maps.Keys(r.xrs))
	// An XR may have judged itself before the resources of other XRs existed.
	if err := steps(provisioned, ordered(xrs...), pastCreationGrace, poke(xrs...), ordered(xrs...), usagesReady)(ctx, r); err != nil {
		return err
	}
	var err error
	r.settled, err = now(ctx)
	return err
}

// provisioned waits until every resource exists, and is ready if it can be.
func provisioned(ctx context.Context, r *run) error {
	var ids []string
	for _, c := range r.xrs {
		for _, child := range c.composes {
			ids = append(ids, child.id)
		}
	}
	return await(ids, func(u *unstructured.Unstructured) error {
		if strings.HasSuffix(u.GetKind(), "ProviderConfig") || scheme.Scheme.Recognizes(u.GroupVersionKind()) {
			return nil
		}
		return isTrue(u, "Ready")
	})(ctx, r)
}

func pastCreationGrace(ctx context.Context, r *run) error {
	return eventually(func(_ context.Context, r *run) error {
		for _, l := range r.lives() {
			created, _ := time.Parse(time.RFC3339, l.Latest().GetAnnotations()["crossplane.io/external-create-succeeded"])
			if time.Since(created) < creationGrace {
				return errors.New("an Object is too young")
			}
		}
		return nil
	})(ctx, r)
}

func usagesReady(ctx context.Context, r *run) error {
	return eventually(func(_ context.Context, r *run) error {
		for _, l := range r.usages() {
			if err := isTrue(l.Latest(), "Ready"); err != nil && l.Gone == 0 {
				return err
			}
		}
		return nil
	})(ctx, r)
}

// await waits until the latest version of each resource passes a check.
func await(ids []string, check func(*unstructured.Unstructured) error) step {
	return eventually(forEach(ids, func(_ context.Context, r *run, id string) error {
		l, err := r.life(id)
		if err != nil {
			return err
		}
		return check(l.Latest())
	}))
}

// reconciled waits until XRs pass a check, having seen every change made so far.
func reconciled(xrs []string, check func(r *run, id string, u *unstructured.Unstructured) error) step {
	return forEach(xrs, func(ctx context.Context, r *run, id string) error {
		return await([]string{id}, func(u *unstructured.Unstructured) error {
			if got, want := conditionOf(u, conditionEcho).message, r.xrs[id].echo(); got != want {
				return fmt.Errorf("has reconciled %q, not %q", got, want)
			}
			return check(r, id, u)
		})(ctx, r)
	})
}

// synced waits until XRs have reconciled every change without an error.
func synced(xrs ...string) step {
	return reconciled(xrs, func(_ *run, _ string, u *unstructured.Unstructured) error { return isTrue(u, "Synced") })
}

// seen waits until XRs have run their pipelines on every change, whatever came of it.
func seen(xrs ...string) step {
	return reconciled(xrs, func(*run, string, *unstructured.Unstructured) error { return nil })
}

// atRest waits until an XR has seen the cluster as it now is, and its Usages have followed.
func atRest(xr string) step {
	return steps(poke(xr), seen(xr), usagesReady, poke(xr), seen(xr))
}

// ordered is synced, with the function content too, where it runs.
func ordered(xrs ...string) step {
	return reconciled(xrs, func(r *run, id string, u *unstructured.Unstructured) error {
		// An inner XR may lack what only the XR around it can see.
		leftToParent := r.parents[id] != "" && conditionOf(u, conditionOrdered).reason == "Unprotected"
		if !r.runsFunction(r.xrs[id]) || leftToParent {
			return isTrue(u, "Synced")
		}
		return errors.Join(isTrue(u, "Synced"), isTrue(u, conditionOrdered))
	})
}
