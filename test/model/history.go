package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// playRandom plays a random history to its end, or to its first fault.
func (w *world) playRandom() {
	w.platform = pick(w,
		platform{release: harness.V120, legacyXRs: true},
		platform{release: harness.V20, legacyXRs: true},
		platform{release: harness.V20, namespace: "team"},
		platform{release: harness.V24},
		platform{release: harness.V24, namespace: "team"},
	)
	w.flaky = w.oneIn(3)
	w.edit(w.drawBlueprint)
	w.logf("Crossplane %+v, replayDeletion %t", w.platform, w.blueprint.replay)
	xr := w.resources[0]
	if xr.part.ordering == handWritten {
		w.adopt(xr)
	}
	for range w.rand.IntN(12) {
		w.pause(xr)
		if w.over() {
			return
		}
		pick(w, w.editAtRandom, w.editAtRandom, w.editAtRandom, w.editAtRandom, w.tryDelete, w.stall, w.restart)(xr)
	}
	if w.oneIn(2) {
		w.rest()
	}
	w.pause(xr)
	if !w.over() {
		w.end(xr)
	}
}

// pause lets anything from no steps to all of them pass.
func (w *world) pause(xr *resource) {
	steps := w.rand.IntN(pick(w, 1, 10, 40, 150, 1000))
	for w.flaky && steps > 0 && steps < 150 {
		some := 1 + w.rand.IntN(15)
		if w.run(some) {
			return
		}
		w.restart(xr)
		steps -= some
	}
	w.run(steps)
}

// rest lets every finalizer finish, and checks where that leaves the world.
func (w *world) rest() {
	w.settle()
	if w.resume(); !w.over() {
		w.checkRest()
	}
}

func (w *world) resume() {
	for _, r := range w.resources {
		r.stalled = false
	}
	w.settle()
}

// adopt swaps hand-written Usages for the function, in one change.
func (w *world) adopt(xr *resource) {
	w.settle()
	w.tryDelete(xr)
	w.settle()
	w.setOrdering(enforce)
}

func (w *world) setOrdering(o ordering) {
	w.edit(func(b *blueprint) { b.part(rootXR).ordering = o })
}

// end takes the XR, or its Usages, away.
func (w *world) end(xr *resource) {
	if w.blueprint.nests() {
		w.showNested(xr)
	}
	switch w.rand.IntN(5) {
	case 0:
		w.delete(anOperator, xr, background)
	case 1:
		w.delete(anOperator, xr, foreground)
	case 2:
		xr.xr.pipelineDeletes = w.release == harness.V24
		w.logf("deletionPolicy: Pipeline is %t", xr.xr.pipelineDeletes)
		w.delete(anOperator, xr, background)
	case 3:
		w.edit(func(b *blueprint) {
			for _, p := range b.parts {
				p.removed = p.home == rootXR
			}
		})
	default:
		if w.blueprint.nestsFunction() {
			break
		}
		// Taking the step out without going through Report is safe only at rest.
		w.rest()
		if slices.ContainsFunc(w.resources, func(r *resource) bool { return r.part != nil && !w.staying(r) }) {
			w.setOrdering(report)
			w.rest()
		}
		w.setOrdering(unordered)
	}
	w.rest()
}

// anyComposed returns any resource but a Usage or an XR, or nil.
func (w *world) anyComposed() *resource {
	found := slices.DeleteFunc(slices.Clone(w.resources), func(r *resource) bool { return r.usage != nil || r.xr != nil })
	if len(found) == 0 {
		return nil
	}
	return pick(w, found...)
}

// tryDelete is someone's delete of a resource, or a dry run of it.
func (w *world) tryDelete(xr *resource) {
	r := w.anyComposed()
	// What a nested XR composes is protected only from the deletion of that XR.
	if r == nil || r.home != xr {
		return
	}
	p := pick(w, background, foreground)
	if w.admit(anOperator, r, p) {
		if w.oneIn(2) {
			w.delete(anOperator, r, p)
			w.checkState()
		}
		return
	}
	// With replay on, the promise holds only once the function has seen the refusal.
	if w.blueprint.replay {
		w.reconcile(xr)
	}
}

func (w *world) stall(*resource) {
	if r := w.anyComposed(); r != nil {
		r.stalled = !r.stalled
		w.logf("the finalizer of %s stalls: %t", r, r.stalled)
	}
}

func (w *world) restart(xr *resource) {
	if len(xr.xr.writes) > 0 {
		w.logf("the reconcile is interrupted")
	}
	xr.xr.interrupt()
}

// retell plays a history again, and returns it up to its first fault.
func retell(seed uint64, fn function, play func(*world)) string {
	w := newWorld(seed, fn)
	w.trace = []string{fmt.Sprint("Seed ", seed)}
	play(w)
	for _, f := range w.faults {
		w.trace = append(w.trace, fmt.Sprintf("BROKEN %s: %s", f.promise, f.detail))
	}
	return strings.Join(w.trace, "\n")
}
