//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/standin"
)

type propagation = client.PropagationPolicy

const (
	background = propagation(metav1.DeletePropagationBackground)
	foreground = propagation(metav1.DeletePropagationForeground)

	// Crossplane's webhook leaves this on whatever it refused to delete.
	annotationRefused = "usage.crossplane.io/deletion-attempt-with-policy"
)

// create creates resources that no XR composes, XRs among them.
func create(all ...resource) step {
	return func(ctx context.Context, r *run) error {
		for _, res := range all {
			if err := r.register(ctx, res); err != nil {
				return err
			}
			u, err := r.build(res)
			if err != nil {
				return err
			}
			if err := env.Home.Put(ctx, u); err != nil {
				return err
			}
		}
		return exist(idsOf(all)...)(ctx, r)
	}
}

// withLive makes a step that does something to a resource as it now is.
func withLive(id string, do func(context.Context, *unstructured.Unstructured) error) step {
	return forEach([]string{id}, func(ctx context.Context, r *run, id string) error {
		u, err := r.live(ctx, id)
		if err != nil {
			return err
		}
		return do(ctx, u)
	})
}

// remove deletes a resource.
func remove(id string, opts ...client.DeleteOption) step {
	return withLive(id, func(ctx context.Context, u *unstructured.Unstructured) error { return env.Home.Delete(ctx, u, opts...) })
}

// refused tries to delete a resource, and requires that a Usage prevents it.
func refused(id string, opts ...client.DeleteOption) step {
	return withLive(id, func(ctx context.Context, u *unstructured.Unstructured) error {
		err := env.Home.Delete(ctx, u, opts...)
		if err == nil {
			return errors.New("its delete was not refused")
		}
		if strings.Contains(err.Error(), "in-use by") {
			return nil
		}
		return err
	})
}

func mergePatch(ctx context.Context, u *unstructured.Unstructured, format string, args ...any) error {
	return env.Home.Patch(ctx, u.DeepCopy(), client.RawPatch(types.MergePatchType, fmt.Appendf(nil, format, args...)))
}

func setAnnotation(ctx context.Context, u *unstructured.Unstructured, key, value string) error {
	return mergePatch(ctx, u, `{"metadata": {"annotations": {%q: %q}}}`, key, value)
}

// ownedBy makes one resource a second owner of another, as an operator would.
func ownedBy(id, owner string) step {
	return func(ctx context.Context, r *run) error {
		dependent, errDependent := r.current(id)
		o, errOwner := r.current(owner)
		if err := errors.Join(errDependent, errOwner); err != nil {
			return err
		}
		return env.Home.Patch(ctx, dependent.DeepCopy(), client.RawPatch(types.JSONPatchType, fmt.Appendf(nil,
			`[{"op": "add", "path": "/metadata/ownerReferences/-", "value": {"apiVersion": %q, "kind": %q, "name": %q, "uid": %q}}]`,
			o.GetAPIVersion(), o.GetKind(), o.GetName(), o.GetUID())))
	}
}

// annotate sets an annotation on an XR, and pokes it.
func annotate(xr, key, value string) step {
	return steps(withLive(xr, func(ctx context.Context, u *unstructured.Unstructured) error {
		return setAnnotation(ctx, u, key, value)
	}), poke(xr))
}

// poke asks for a reconcile of XRs, which synced and its like then wait for.
func poke(xrs ...string) step {
	return forEach(xrs, func(ctx context.Context, r *run, id string) error {
		u, err := r.live(ctx, id)
		if err != nil {
			return err
		}
		r.xrs[id].pokes++
		return setAnnotation(ctx, u, annotationPoke, strconv.Itoa(r.xrs[id].pokes))
	})
}

// reconcileTwice gives an XR the chance to do what it should not.
func reconcileTwice(xr string) step { //nolint:unparam // A step names its XR, since a scenario may have several.
	return steps(poke(xr), synced(xr), poke(xr), synced(xr))
}

func pause(xr string) step { //nolint:unparam // A step names its XR, since a scenario may have several.
	return steps(annotate(xr, standin.AnnotationPaused, "true"), says(xr, "Synced", "ReconcilePaused"))
}

func unpause(xr string) step { return annotate(xr, standin.AnnotationPaused, "false") }

// removePaused deletes a paused XR, and then lets Crossplane see that.
func removePaused(xr string, opts ...client.DeleteOption) step {
	return steps(remove(xr, opts...), withLive(xr, func(ctx context.Context, u *unstructured.Unstructured) error {
		return setAnnotation(ctx, u, standin.AnnotationPaused, "false")
	}))
}

// pinRevision keeps an XR from reconciling with any but its Composition's latest
// revision, which Crossplane may not have made yet.
func pinRevision(xr string) step {
	return func(ctx context.Context, r *run) error {
		return withLive(xr, func(ctx context.Context, u *unstructured.Unstructured) error {
			return mergePatch(ctx, u, `{"spec": {"crossplane": {"compositionRevisionSelector": {"matchLabels": {%q: "%d"}}}}}`, labelRevision, r.xrs[xr].revision)
		})(ctx, r)
	}
}

// An edit is a change to an XR's Composition.
type edit func(*resource)

// change makes edits to an XR's Composition, all in one revision.
func change(xr string, edits ...edit) step {
	return func(ctx context.Context, r *run) error {
		for _, e := range edits {
			e(&r.xrs[xr].resource)
		}
		return r.compose(ctx, r.xrs[xr])
	}
}

func drop(ids ...string) edit {
	return func(res *resource) {
		res.composes = slices.DeleteFunc(slices.Clone(res.composes), func(c resource) bool { return slices.Contains(ids, c.id) })
	}
}

// put adds resources, in place of any with the same ids.
func put(all ...resource) edit {
	return func(res *resource) {
		drop(idsOf(all)...)(res)
		res.composes = append(res.composes, all...)
	}
}

func addStep(res *resource)    { res.unordered = false }
func removeStep(res *resource) { res.unordered = true }

func idsOf(all []resource) []string {
	ids := make([]string, len(all))
	for i, res := range all {
		ids[i] = res.id
	}
	return ids
}

// stick keeps the deletion of Objects or stand-ins from finishing. While they
// are stuck a wrong order is certain to show, however fast the machine.
func stick(ids ...string) step {
	return forEach(ids, func(_ context.Context, r *run, id string) error {
		env.cloud.Stick(r.name(id))
		return nil
	})
}

func unstick(ids ...string) step {
	return forEach(ids, func(_ context.Context, r *run, id string) error {
		env.cloud.Unstick(r.name(id))
		return nil
	})
}

// whileStuck takes a step, and keeps user from going until each thing that it
// uses has been deleted, refused or held.
func whileStuck(user string, s step, used ...string) step {
	return steps(stick(user), s, contested(used...), unstick(user))
}

func startOwnFunction(ctx context.Context, r *run) (err error) {
	r.function, err = env.addFunction(ctx, r.name("function"))
	return err
}

func killFunction(_ context.Context, r *run) error {
	r.function.Kill()
	return nil
}

func restartFunction(ctx context.Context, r *run) error {
	return r.function.Start(ctx)
}
