package model

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

type usageState struct {
	by, of object.ID
	replay bool
	ready  bool
	// releasedAt is the Usage's version when its controller let go of what it protects.
	releasedAt int
}

func (u *usageState) read(spec object.Object, namespace string) {
	end := func(o object.Object, namespace string) object.ID {
		return object.NewRef(o.String("apiVersion"), o.String("kind"), namespace, o.String("resourceRef", "name")).ID
	}
	u.by, u.of, u.replay = end(spec.Object("by"), namespace), end(spec.Object("of"), namespace), spec.Bool("replayDeletion")
	if written := spec.Get("of", "resourceRef", "namespace"); written != nil {
		u.of.Namespace = written.GetStringValue()
	}
}

// reconcileUsage is one write of the Usage controller.
func (w *world) reconcileUsage(u *resource) bool {
	switch {
	case u.usage == nil:
		return false
	case u.terminating():
		return w.tearDown(u)
	}
	write := w.nextSetUp(u)
	if write != nil {
		write()
	}
	return write != nil
}

// nextSetUp returns the next write that puts a Usage into effect, or nil.
func (w *world) nextSetUp(u *resource) func() {
	if !u.finalizer {
		return func() { u.finalizer = true; w.wrote(u) }
	}
	of := w.get(u.usage.of)
	if of == nil {
		return nil
	}
	if !of.inUseLabel {
		return func() { w.logf("  %s labels %s", u, of); of.inUseLabel = true; w.wrote(of) }
	}
	switch by := w.get(u.usage.by); {
	case by == nil:
	case !slices.Contains(u.owners, by) && !by.foregroundFinalizer:
		return func() { u.owners = append(u.owners, by); w.wrote(u) }
	case !u.usage.ready:
		return func() { w.logf("  %s is ready", u); u.usage.ready = true; w.wrote(u) }
	}
	return nil
}

// tearDown takes two writes. The second conflicts if the Usage has changed since the first, and it all starts again.
func (w *world) tearDown(u *resource) bool {
	switch {
	case !u.finalizer:
		return false
	case u.usage.releasedAt == u.version:
		u.finalizer = false
		w.wrote(u)
		return true
	case u.compositeLabel && w.get(u.usage.by) != nil:
		return false
	}
	u.usage.releasedAt = u.version
	of := w.get(u.usage.of)
	if of == nil {
		return true
	}
	if of.inUseLabel && len(w.usagesOf(of)) < 2 {
		w.logf("  %s unlabels %s", u, of)
		of.inUseLabel = false
		w.wrote(of)
	}
	if u.usage.replay && of.refused != "" {
		w.replays = append(w.replays, replay{of.ID, of.refused})
	}
	return true
}

// A replay is a delete that the Usage controller will send, once, after a delay.
type replay struct {
	of     object.ID
	policy policy
}

func (w *world) replayDelete() bool {
	if len(w.replays) == 0 {
		return false
	}
	next := w.replays[0]
	// The delay is there to outlast the Usage.
	if slices.ContainsFunc(w.resources, func(u *resource) bool { return u.usage != nil && u.usage.releasedAt == u.version }) {
		return false
	}
	w.replays = w.replays[1:]
	if r := w.get(next.of); r != nil {
		w.delete(aReplay, r, next.policy)
	}
	return true
}
