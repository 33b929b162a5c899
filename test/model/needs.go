package model

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// A need is an edge that an XR has promised to keep.
type need struct {
	edge

	keeper *resource
	stage  stage
	// legible is set once the function has been shown the edge. From then on it
	// can keep Crossplane from deleting out of order, with or without a Usage.
	legible  bool
	recorded bool
}

// A stage is how far a need is through the window in which no Usage can be in
// effect yet. Stages pass with the chances that the function has had, whatever it made of them.
type stage int

const (
	arisen stage = iota
	// shown to a pipeline.
	shown
	// composed by a reconcile that ran to its end.
	composed
	// due, since the Usage controller has caught up.
	due
)

// keeperOf returns the innermost XR around both ends of an edge, or else its user's.
func keeperOf(e edge) *resource {
	for xr := e.by.home; xr != nil; xr = xr.home {
		if contains(xr, e.of) {
			return xr
		}
	}
	return e.by.home
}

func contains(xr, r *resource) bool { return r.home != nil && (r.home == xr || contains(xr, r.home)) }

// promised says whether an edge is to be kept, or has been waived.
func (w *world) promised(e edge, keeper *resource) bool {
	switch orderingOf(keeper) {
	case enforce:
		return !released(keeper, e.of) && (e.sign != byPresumption || !w.staying(e.by) || e.by.terminating() || w.staying(e.of))
	case handWritten:
		return e.sign != byPresumption && writtenByHand(e.by.part, e.of.part)
	default:
		return false
	}
}

// updateNeeds brings the needs up to date with the world.
func (w *world) updateNeeds() {
	var needs []*need
	for _, e := range withoutCycles(w.uses()) {
		keeper := keeperOf(e)
		if !w.promised(e, keeper) {
			continue
		}
		if i := slices.IndexFunc(w.needs, func(n *need) bool { return n.edge == e }); i >= 0 {
			needs = append(needs, w.needs[i])
		} else if e.by.visible() && e.of.visible() && w.written(e) {
			// What is out of sight, or out of the Composition, takes on no new needs.
			needs = append(needs, &need{edge: e, keeper: keeper})
		}
	}
	w.needs = needs
	if !slices.ContainsFunc(needs, func(n *need) bool { return n.stage == shown || n.stage == composed }) {
		return
	}
	breakFirst := w.mustBreakFirst()
	caughtUp := !slices.ContainsFunc(w.resources, func(u *resource) bool { return u.usage != nil && !u.terminating() && w.nextSetUp(u) != nil })
	for _, n := range needs {
		switch {
		case n.stage == due:
		case breakFirst:
			n.stage = arisen
		case n.stage == composed && caughtUp:
			n.stage = due
		}
	}
}

// noteRead records that an XR's pipeline is about to run.
func (w *world) noteRead(xr *resource) {
	w.updateNeeds()
	xr.xr.missesChance = xr.terminating() || w.mustBreakFirst() || w.doubtsNamespace(xr)
	w.forgetUnrecorded(xr)
	w.forgetReturning(xr)
	gaveWay := w.mayGiveWay()
	for _, n := range w.needs {
		if n.keeper != xr {
			continue
		}
		n.legible = w.written(n.edge)
		if gaveWay(n.edge) {
			n.stage, n.legible = arisen, false
		}
		if n.stage == arisen && !xr.xr.missesChance {
			n.stage = shown
		}
	}
}

// noteComposed records that a reconcile has run to its end. It is also the
// chance for the needs that it created itself, where the names were known.
func (w *world) noteComposed(xr *resource, observed map[string]*resource) {
	w.updateNeeds()
	nameKnown := func(r *resource) bool {
		return r.home == xr && (observed[r.key] == r || !r.part.unnamed || w.release == harness.V24)
	}
	for _, n := range w.needs {
		foreseen := n.stage == arisen && nameKnown(n.by) && nameKnown(n.of) && !xr.xr.missesChance
		// A presumption can rest on a cluster that a nested XR has only just created.
		foreseen = foreseen && (n.sign != byPresumption || !w.blueprint.nests())
		if n.keeper == xr && (n.stage == shown || foreseen) {
			n.stage = composed
		}
	}
	w.checkState()
}
