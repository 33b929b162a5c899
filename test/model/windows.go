package model

import (
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// This file has every window in which the model lets the order lapse, other
// than the time that a new Usage takes. All of them pass, which checkRest sees to.

// mustBreakFirst says whether an old Usage has to go before a new one can work.
func (w *world) mustBreakFirst() bool {
	current, s := w.directions()
	return s.cyclic() || w.regrouping(current, s) || slices.ContainsFunc(w.resources, func(u *resource) bool {
		return w.revivedTooLate(u) || (u.listed() && w.stoppedBlocking(u))
	})
}

// regrouping says whether an old Usage stands in the way of one that moves between a nested XR and its leaf.
func (w *world) regrouping(current, shown *sketch) bool {
	if !w.blueprint.nests() {
		return false
	}
	wanted, edges := current.lifted(), shown.lifted()
	return slices.ContainsFunc(edges, func(old edge) bool {
		return !slices.ContainsFunc(wanted, func(e edge) bool { return e.by == old.by && e.of == old.of }) && reaches(edges, old.of, old.by)
	})
}

// stoppedBlocking says whether a deleted Usage has let go of what it protects.
func (w *world) stoppedBlocking(u *resource) bool {
	if u.usage == nil || !u.terminating() {
		return false
	}
	of := w.get(u.usage.of)
	return !u.finalizer || u.usage.releasedAt == u.version || (of != nil && !of.inUseLabel)
}

// revivedTooLate says whether such a Usage has been applied again.
func (w *world) revivedTooLate(u *resource) bool { return u.compositeLabel && w.stoppedBlocking(u) }

// vanishing says whether a deleted Usage may go although it is being applied again.
func (w *world) vanishing(u *resource) bool {
	if u.usage == nil || !u.terminating() {
		return false
	}
	by := w.get(u.usage.by)
	return !lasts(u) || by == nil || by.terminating()
}

// hidesSelector says whether an old reference is observed where a selector is
// now desired. Until it is gone, it passes for what the selector resolved to.
func hidesSelector(observed, desired fields) bool {
	return observed.spec.Get("forProvider", "clusterNameRef") != nil && desired.spec.Get("forProvider", "clusterNameSelector") != nil
}

// mayGiveWay returns a test for the edges that may lose their Usages for now.
// Halfway through a reversal or a regrouping the request shows a cycle, and any
// edge on it may give way. So may an edge whose path has a Usage that was revived
// too late, or one that would deadlock.
func (w *world) mayGiveWay() func(edge) bool {
	current, s := w.directions()
	regrouping, lifted := w.regrouping(current, s), s.lifted()
	var going [][2]*part
	for _, u := range w.resources {
		if u.usage == nil {
			continue
		}
		by, of := w.partAt(u.usage.by), w.partAt(u.usage.of)
		if by != nil && of != nil && (w.revivedTooLate(u) || s.deadlocks(lifted, by, of)) {
			going = append(going, [2]*part{by, of})
		}
	}
	return func(e edge) bool {
		by, of := e.by.part, e.of.part
		return s.leads(of, by) ||
			(e.sign == byPresumption && (s.leads(of, of) || s.leads(by, by))) ||
			(regrouping && s.closesCycle(lifted, by, of)) ||
			slices.ContainsFunc(going, func(u [2]*part) bool { return s.passes(lifted, by, u[0], u[1], of) })
	}
}

// written says whether an edge can still be read from its user or from the Composition.
func (w *world) written(e edge) bool {
	return !e.sign.stated() || w.wanted(e.by) || (e.sign == byAnnotation && intent(e.of).rekeyings == 0)
}

// forgetUnrecorded drops the needs of which there is no trace: a rule that was
// removed without a Usage of its own, or an end that left sight before there was a chance.
func (w *world) forgetUnrecorded(xr *resource) {
	usages := w.usageEdges(lasts)
	w.needs = slices.DeleteFunc(w.needs, func(n *need) bool {
		n.recorded = !w.written(n.edge) && (n.recorded || slices.Contains(usages, edge{by: n.by, of: n.of}))
		missed := n.keeper == xr && n.stage == arisen && ((!n.legible && !n.by.visible()) || !n.of.visible())
		return missed || (!w.written(n.edge) && !n.recorded)
	})
}

// noteUpset records a delete that no pipeline has seen. The Usages on their way
// may have relied on that resource, so their window starts again.
func (w *world) noteUpset() {
	for _, n := range w.needs {
		if n.stage != due {
			n.stage = arisen
		}
	}
	for _, r := range w.resources {
		if r.xr != nil {
			r.xr.missesChance = true
		}
	}
}

// forgetReturning deals with what is wanted again after it was let go, since the
// request shows neither that it is being deleted nor what it had out of sight.
func (w *world) forgetReturning(xr *resource) {
	returning := func(r *resource) bool {
		return r.home == xr && r.part != nil && r.terminating() && !r.listed() && w.wanted(r)
	}
	w.needs = slices.DeleteFunc(w.needs, func(n *need) bool { return returning(n.by) || (n.keeper == xr && w.staying(n.by) && !n.of.visible()) })
	if slices.ContainsFunc(w.resources, returning) {
		w.noteUpset()
	}
}

// putsOffNewKind says whether a key may keep its old object for now, since a Usage by that object has yet to retire.
func (w *world) putsOffNewKind(old *resource, desired map[string]*fnv1.Resource) bool {
	return old != nil && old.part != nil && displaced(old) && slices.ContainsFunc(w.resources, func(u *resource) bool {
		return u.usage != nil && desired[u.key] != nil && w.get(u.usage.by) == old
	})
}

// doubtsNamespace says whether an XR has tried to create something in a namespace where it
// has nothing yet. That namespace may not exist, and a Usage there would fail the reconcile.
func (w *world) doubtsNamespace(xr *resource) bool {
	return slices.ContainsFunc(xr.xr.refs, func(ref object.Ref) bool {
		return ref.Namespace != xr.Namespace && !slices.ContainsFunc(w.resources, func(r *resource) bool { return r.home == xr && r.Namespace == ref.Namespace })
	})
}

// showNested lets an XR reconcile once after its nested XRs have created all their children.
// Until then a Usage of a whole XR may be on a cycle that no function has seen.
func (w *world) showNested(xr *resource) {
	missing := func(p *part) bool {
		return p.home != rootXR && !p.removed && !slices.ContainsFunc(w.resources, func(r *resource) bool { return r.part != nil && r.part.id == p.id })
	}
	w.runWhile(func() bool { return slices.ContainsFunc(w.blueprint.parts, missing) })
	w.reconcile(xr)
}
