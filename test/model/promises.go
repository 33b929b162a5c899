package model

import (
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
)

type promise string

const (
	keepsOrder     promise = "Order"
	deletesNothing promise = "NeverCausesDeletion"
	neverWedges    promise = "NeverWedges"
	changesNothing promise = "NeverChangesResources"
	comesToRest    promise = "ComesToRest"
)

type fault struct {
	promise promise
	// format tells one sort of fault from another.
	format, detail string
}

func (w *world) failf(p promise, format string, args ...any) {
	if !slices.ContainsFunc(w.faults, func(f fault) bool { return f.format == format }) {
		w.faults = append(w.faults, fault{p, format, fmt.Sprintf(format, args...)})
	}
}

// checkDelete runs as a resource's deletion starts.
func (w *world) checkDelete(who deleter, r *resource) {
	if r.part == nil {
		return
	}
	if who != anOperator && (who != theComposer || !replaced(r)) && (w.staying(r) || (abandoned(r) && w.staying(r.home) && !r.home.terminating())) {
		w.failf(deletesNothing, "the %s deletes %s, which is staying", who, r)
	}
	for _, n := range w.needs {
		if n.of == r && (n.stage == due || (n.legible && who == theComposer && r.home == n.keeper)) {
			w.failf(keepsOrder, "the %s deletes %s while %s uses it", who, r, n.by)
		}
	}
}

// checkState runs after every change.
func (w *world) checkState() {
	w.updateNeeds()
	// Two kinds of cycle are ruled out only at rest: one of two XRs' Usages, since they
	// compose independently, and one through an abandoned object, whose Usages are retiring.
	for _, xr := range w.resources {
		if xr.xr != nil {
			w.checkAcyclic(func(u *resource) bool {
				by := w.get(u.usage.by)
				return u.home == xr && lasts(u) && by != nil && !abandoned(by)
			})
		}
	}
	// The XR could be deleted at any moment, so the Usages must always be ready for that.
	barriers := w.usageEdges(func(u *resource) bool {
		of := w.get(u.usage.of)
		return lasts(u) && u.finalizer && of != nil && of.inUseLabel && of.ID == u.usage.of && !of.terminating()
	})
	for _, n := range w.needs {
		if n.stage == due && !n.keeper.terminating() && !reaches(barriers, n.by, n.of) {
			w.failf(keepsOrder, "%s uses %s, but no Usages would keep that order if the XR were deleted now", n.by, n.of)
		}
	}
}

func (w *world) checkAcyclic(counts func(*resource) bool) {
	if e, ok := onCycle(w.usageEdges(counts)); ok {
		w.failf(neverWedges, "the Usage of %s by %s is on a cycle", e.of, e.by)
	}
}

// lasts says whether a Usage will be there for as long as its user is.
func lasts(u *resource) bool {
	return !u.terminating() || (u.compositeLabel && u.usage.releasedAt != u.version)
}

// usageEdges returns an edge for each Usage that counts, and one from each composed XR to each of its children.
func (w *world) usageEdges(counts func(*resource) bool) []edge {
	edges := make([]edge, 0, len(w.resources))
	for _, r := range w.resources {
		switch {
		case r.usage != nil && counts(r):
			if by, of := w.get(r.usage.by), w.get(r.usage.of); by != nil && of != nil {
				edges = append(edges, edge{by: by, of: of})
			}
		case r.part != nil && r.home != nil && r.home.home != nil && !r.home.terminating():
			edges = append(edges, edge{by: r.home, of: r})
		}
	}
	return edges
}

// checkPassedThrough compares desired state before the function and after it. What a deleting XR still desires counts as held.
func (w *world) checkPassedThrough(xr *resource, observed map[string]*resource, before, after map[string]*fnv1.Resource) {
	for key, want := range before {
		if got := after[key]; !xr.terminating() && !proto.Equal(want, got) && !w.putsOffNewKind(observed[key], after) {
			w.failf(changesNothing, "the function changes the desired %s", key)
		}
	}
}

// checkDesire runs on each resource that is about to be applied.
func (w *world) checkDesire(xr *resource, d desire, observed *resource) {
	if !w.release.Serves(d.APIVersion, d.Kind) {
		w.failf(neverWedges, "%s %s is not served", d.APIVersion, d.Kind)
	}
	if d.held != nil && (!d.held.applied.equal(d.fields) || d.held.Ref != d.Ref) {
		w.failf(changesNothing, "holding %s changes it", d.held)
	}
	if d.held != nil && d.held.terminating() && d.uid == "" {
		w.failf(changesNothing, "%s is held while it is being deleted, so applying it can create it again", d.held)
	}
	if xr.terminating() && observed == nil && w.get(d.ID) == nil {
		w.failf(comesToRest, "the deleting XR desires a new %s", d.key)
	}
	if d.part != nil {
		return
	}
	var u usageState
	u.read(d.fields.spec, d.Namespace)
	if w.get(u.by) == xr || w.get(u.of) == xr {
		w.failf(neverWedges, "the Usage %s has its own XR as an end", d.key)
	}
}

// checkRest runs when nothing is stalled and nothing more will happen.
func (w *world) checkRest() {
	w.checkAcyclic(lasts)
	held := w.rightlyHeld()
	for _, r := range w.resources {
		switch {
		case r.usage != nil:
			w.checkUsageAtRest(r, held)
		case r.terminating() && slices.ContainsFunc(held, func(h *resource) bool { return contains(r, h) }):
		case r.terminating():
			w.failf(comesToRest, "%s is never done being deleted", r)
		case !w.staying(r) && !slices.Contains(held, r) && (!abandoned(r) || r.home.terminating()):
			w.failf(comesToRest, "%s is never deleted, though nothing needs it", r)
		}
	}
	for _, n := range w.needs {
		if n.stage != due && w.staying(n.by) && w.staying(n.of) && len(held) == 0 {
			w.failf(comesToRest, "%s uses %s, and an old Usage stays in the way for ever", n.by, n.of)
		}
	}
}

func (w *world) checkUsageAtRest(u *resource, held []*resource) {
	by, of := w.get(u.usage.by), w.get(u.usage.of)
	used := by != nil && !abandoned(by) && (!u.home.terminating() || slices.Contains(held, by)) && orderingOf(u.home) != report
	if used && (of == nil || abandoned(of)) {
		// It is still the record of what a held resource used.
		used = !w.staying(by)
	} else if used {
		used = !released(u.home, of) || !of.visible()
	}
	if !used {
		w.failf(comesToRest, "the Usage %s is never retired", u)
	}
}

// rightlyHeld returns the leaving resources that a staying one uses for certain, and all that those lead to.
func (w *world) rightlyHeld() []*resource {
	edges := w.uses()
	var held []*resource
	for _, e := range edges {
		keeper := keeperOf(e)
		if e.sign == byPresumption || !w.staying(e.by) || w.staying(e.of) || !w.promised(e, keeper) {
			continue
		}
		top := e.of
		for top.home != keeper && top.home != nil {
			top = top.home
		}
		held = append(held, top, e.of)
	}
	paths := slices.Concat(edges, w.usageEdges(lasts))
	for _, root := range slices.Clone(held) {
		for _, r := range w.resources {
			if reaches(paths, root, r) {
				held = append(held, r)
			}
		}
	}
	return held
}
