package expedite

import (
	"context"
	"errors"
	"slices"
	"time"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

const (
	// AnnotationUserGone is written to a deleted Usage once its using resource
	// is gone. It means nothing to Crossplane, but any change makes it look.
	AnnotationUserGone = v1beta1.Group + "/user-gone"
	// LabelAggregate adds a ClusterRole's rules to those that deploy/ gives the controller.
	LabelAggregate = v1beta1.Group + "/aggregate-to-expedite"

	// headStart is how long Crossplane gets to finish with a Usage by itself. In
	// a background teardown it does, and a write of ours would only get in its way.
	headStart = 250 * time.Millisecond
)

// reconcile does whatever is due for one resource.
func (e *Expediter) reconcile(ctx context.Context, ref object.Ref) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()

	t, err := e.api.locate(ctx, ref)
	if err == nil && t.Ref != ref {
		e.Consider(t.Ref)
		return nil
	}
	var m *metav1.PartialObjectMetadata
	if err == nil {
		m, err = e.api.get(ctx, t)
	}
	switch {
	case err == nil:
		return e.hasten(ctx, t, m)
	case errors.Is(err, errGone):
		return e.release(ctx, t)
	case errors.Is(err, errNotServed), kerrors.IsForbidden(err):
		e.waiting.remove(ref)
		return nil
	}
	return err
}

// hasten deletes a resource if Kubernetes is trying to and no Usage remains.
func (e *Expediter) hasten(ctx context.Context, t target, m *metav1.PartialObjectMetadata) (err error) {
	deleting := m.DeletionTimestamp != nil
	policy := stays
	if !deleting && (e.options.Only == nil || e.options.Only(t.ID)) {
		policy, err = e.api.intended(ctx, t, m)
	}

	// It stays on the wait list, to its end, if it is part of a teardown or if a
	// deleted Usage waits for it. An error changes nothing about the first.
	var of teardown
	if policy != stays {
		of = e.teardownOf(t, m)
	} else if deleting || err != nil {
		of = e.waiting.teardownOf(t.Ref)
	}
	awaited := e.usages.anyBy(t.ID, func(u *record) bool { return u.deleting() && e.concerns(u) })
	holders, sight := e.usages.of(t.ID)
	e.log.Debug("Looked", append(describe(t.Ref), "usages", len(holders), "deleting", deleting, "policy", policy)...)
	if policy == stays && of == (teardown{}) && !awaited {
		e.waiting.remove(t.Ref)
		return err
	}
	if e.waiting.put(ctx, t, e.watchedIn(t), state{usages: len(holders), deleting: deleting}, of) {
		// It may have changed between being read and being watched.
		e.Consider(t.Ref)
	}

	switch {
	case policy == stays:
		return err
	case len(holders) > 0:
		return e.guard(ctx, t, m, holders)
	}
	return e.remove(ctx, t, m, policy, sight)
}

// watchedIn returns the namespace in which to watch a resource's kind.
func (e *Expediter) watchedIn(t target) string {
	if e.options.Namespace == "" {
		return ""
	}
	return t.Namespace
}

func (e *Expediter) remove(ctx context.Context, t target, m *metav1.PartialObjectMetadata, policy metav1.DeletionPropagation, s sight) (err error) {
	if s == stale {
		return errNotYet
	}
	// Where some Usages are hidden from us, Crossplane's webhook has to judge,
	// and it is asked only about what has the label.
	if s == partial && !inUse(m) {
		if m, err = e.label(ctx, t, m); err != nil {
			return err
		}
	}
	if err := e.api.remove(ctx, t, m, policy); err != nil {
		return err
	}
	e.did(actionDelete, t.Ref)
	return nil
}

// guard restores the label without which no Usage refuses anything. Crossplane
// sometimes takes it off when one Usage goes although another remains.
func (e *Expediter) guard(ctx context.Context, t target, m *metav1.PartialObjectMetadata, holders []*record) error {
	if inUse(m) || !slices.ContainsFunc(holders, func(u *record) bool { return e.holds(ctx, u) }) {
		return nil
	}
	if _, err := e.label(ctx, t, m); err != nil {
		return err
	}
	e.did(actionLabel, t.Ref)
	return nil
}

// holds is false for a Usage that Crossplane is about to let go. It rightly
// takes the label off just before it does.
func (e *Expediter) holds(ctx context.Context, u *record) bool {
	if !u.deleting() {
		return true
	}
	if !u.by.Complete() {
		return false
	}
	t, err := e.api.locate(ctx, u.by)
	if err == nil {
		_, err = e.api.get(ctx, t)
	}
	return !errors.Is(err, errGone)
}

func inUse(m *metav1.PartialObjectMetadata) bool { return m.Labels[object.LabelInUse] == "true" }

func (e *Expediter) label(ctx context.Context, t target, m *metav1.PartialObjectMetadata) (*metav1.PartialObjectMetadata, error) {
	return e.api.patch(ctx, t, metav1.ObjectMeta{UID: m.UID, ResourceVersion: m.ResourceVersion, Labels: map[string]string{object.LabelInUse: "true"}})
}

// release touches the deleted Usages by a resource that is gone, so that
// Crossplane looks at them now.
func (e *Expediter) release(ctx context.Context, t target) error {
	seenToGo := e.waiting.remove(t.Ref)
	for _, u := range e.usages.by(t.ID) {
		if !u.deleting() || !e.concerns(u) {
			continue
		}
		if u.touched {
			// A reconcile of the XR that was under way may yet make the resource
			// again. The Usage would wait for it, and the garbage collector for the Usage.
			e.queue.AddAfter(t.Ref, lastRetry)
			continue
		}
		if early := headStart - time.Since(u.deleted); early > 0 && !seenToGo {
			e.queue.AddAfter(t.Ref, early)
			continue
		}
		_, err := e.api.patch(ctx, u.self(), metav1.ObjectMeta{UID: u.uid, Annotations: map[string]string{AnnotationUserGone: "true"}})
		if errors.Is(err, errGone) {
			continue
		}
		if err != nil {
			return err
		}
		e.did(actionTouch, u.self().Ref)
	}
	return nil
}

func (e *Expediter) did(a action, ref object.Ref) {
	e.metrics.actions.WithLabelValues(string(a)).Inc()
	e.log.Debug("Acted", append(describe(ref), "action", a)...)
}

// teardownOf returns the teardown of the XR that composed a resource.
func (e *Expediter) teardownOf(t target, m *metav1.PartialObjectMetadata) teardown {
	owner := metav1.GetControllerOfNoCopy(m)
	if owner == nil {
		return teardown{}
	}
	xr := object.NewRef(owner.APIVersion, owner.Kind, t.Namespace, owner.Name)
	if r, ok := e.api.known(xr); ok && !r.Namespaced {
		xr.Namespace = ""
	}
	return teardown{kind: xr.Kind, namespace: xr.Namespace, name: xr.Name, root: m.Labels[object.LabelComposite]}
}
