package model

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A policy is how a delete propagates.
type policy string

const (
	background policy = "Background"
	foreground policy = "Foreground"
)

// A deleter is whoever asks for a delete.
type deleter string

const (
	theComposer  deleter = "composer"
	theCollector deleter = "collector"
	aReplay      deleter = "replay"
	anOperator   deleter = "OPERATOR"
)

// get returns an object, or nil. As with any client, a cluster-scoped kind ignores the namespace.
func (w *world) get(id object.ID) *resource {
	for _, r := range w.resources {
		if r.Name == id.Name && r.GroupKind == id.GroupKind && (r.Namespace == "" || r.Namespace == id.Namespace) {
			return r
		}
	}
	return nil
}

// create stores a part, or a Usage where there is none.
func (w *world) create(ref object.Ref, p *part) *resource {
	r := &resource{Ref: ref, part: p, uid: fmt.Sprint("uid-", w.changes), compositeLabel: true, finalizer: p != nil}
	if p == nil {
		r.usage = &usageState{}
	} else if p.kind == composite {
		r.xr = &xrState{}
	}
	w.resources = append(w.resources, r)
	w.wrote(r)
	return r
}

// wrote records a change to an object, which is gone if nothing keeps it any more.
func (w *world) wrote(r *resource) {
	w.changes++
	r.version, r.cached = w.changes, nil
	if r.terminating() && !r.finalizer && !r.foregroundFinalizer {
		r.gone = true
		w.resources = slices.DeleteFunc(w.resources, func(o *resource) bool { return o == r })
		w.logf("  %s is gone", r)
	}
}

// usagesOf returns the Usages that the webhook finds for an object, ready or not.
func (w *world) usagesOf(r *resource) []*resource {
	var found []*resource
	for _, u := range w.resources {
		if u.usage != nil && u.usage.of.Name == r.Name && u.usage.of == r.ID {
			found = append(found, u)
		}
	}
	return found
}

// admit is the webhook. It remembers a refusal, even that of a dry run.
func (w *world) admit(who deleter, r *resource, p policy) bool {
	if !r.inUseLabel || len(w.usagesOf(r)) == 0 {
		return true
	}
	if r.refused != p {
		w.logf("%s: delete of %s is refused", who, r)
		r.refused = p
		w.wrote(r)
	}
	return false
}

// delete starts an object's deletion, unless the webhook refuses.
func (w *world) delete(who deleter, r *resource, p policy) bool {
	if !w.admit(who, r, p) {
		return false
	}
	if r.terminating() {
		return true
	}
	w.logf("%s: deletes %s (%s)", who, r, p)
	w.checkDelete(who, r)
	if who != theComposer {
		w.noteUpset()
	}
	r.deleted, r.foregroundFinalizer = p, p == foreground
	if r.xr != nil {
		r.xr.interrupt()
	}
	w.wrote(r)
	return true
}

// partAt is get for what may not exist at the moment.
func (w *world) partAt(id object.ID) *part { return cmp.Or(w.parts[id], w.parts[id.In("")]) }
