// Package model tests the function against a small model of Crossplane.
//
// An author edits a blueprint. Crossplane's composer, its Usage controller, the
// garbage collector and the providers each take one small step at a time, in a
// seeded random order. The model knows from the blueprint who uses whom, and
// after every step it checks the function's promises against that.
//
// Reads are never stale, and time is only the order of steps.
//
//	go test ./test/model -run Random -seeds 100000
//	go test ./test/model -run Random -seeds 1 -first 4711
package model

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/protocol"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// A function answers one request.
type function func(*fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error)

func deletionOrder(ctx context.Context) function {
	return func(req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
		return protocol.Answer(ctx, req, protocol.Limits{})
	}
}

// A platform is what stays the same throughout a history.
type platform struct {
	release harness.Release
	// namespace is that of the XRs, which are cluster-scoped without one.
	namespace string
	// legacyXRs are laid out as in Crossplane v1.
	legacyXRs bool
	// configsWait gives a ProviderConfig its provider's finalizer, which waits for its Objects.
	configsWait bool
	// flaky platforms fail many a reconcile halfway.
	flaky bool
}

// A world is a control plane, and what is known about it.
type world struct {
	platform

	rand      *rand.Rand
	function  function
	blueprint *blueprint
	resources []*resource
	replays   []replay
	// parts has the part behind each name that was ever desired.
	parts map[object.ID]*part
	// actors repeat, so that in each history some are far quicker than others.
	actors []actor
	// changes counts the writes and the edits.
	changes int

	needs  []*need
	faults []fault
	// outlivesFaults lets a history go on after a promise is broken.
	outlivesFaults bool
	// stranded is set once an Object has to clean up a cluster that it cannot reach.
	stranded bool
	// trace is nil unless the history is being recorded.
	trace []string
}

// An actor takes one step, if it has any to take.
type actor func() bool

func newWorld(seed uint64, fn function) *world {
	w := &world{rand: rand.New(rand.NewPCG(seed, 0)), function: fn, blueprint: &blueprint{}, parts: map[object.ID]*part{}}
	for _, a := range []actor{w.onAny(w.compose), w.onAny(w.reconcileUsage), w.onAny(w.collect), w.onAny(w.finalize), w.replayDelete} {
		w.actors = append(w.actors, slices.Repeat([]actor{a}, pick(w, 1, 4, 16))...)
	}
	return w
}

func pick[T any](w *world, choices ...T) T { return choices[w.rand.IntN(len(choices))] }

func (w *world) oneIn(n int) bool { return w.rand.IntN(n) == 0 }

// onAny makes an actor that steps any one resource that needs it.
func (w *world) onAny(step func(*resource) bool) actor {
	return func() bool {
		n := len(w.resources)
		start := w.rand.IntN(n + 1)
		for i := range n {
			if step(w.resources[(start+i)%n]) {
				return true
			}
		}
		return false
	}
}

// step lets one actor step, and checks the promises. It returns false at rest.
func (w *world) step() bool {
	before := w.changes
	if !pick(w, w.actors...)() && !w.anyActorSteps() {
		return false
	}
	if w.changes != before {
		w.checkState()
	}
	return true
}

func (w *world) anyActorSteps() bool {
	for _, i := range w.rand.Perm(len(w.actors)) {
		if w.actors[i]() {
			return true
		}
	}
	return false
}

// run takes up to this many steps, and says whether the world came to rest.
func (w *world) run(steps int) bool {
	for range steps {
		if (w.over() && !w.outlivesFaults) || !w.step() {
			return true
		}
	}
	return false
}

// runWhile takes steps for as long as something holds, or until the world comes to rest.
func (w *world) runWhile(holds func() bool) {
	for holds() {
		if !w.step() {
			return
		}
	}
}

func (w *world) over() bool { return len(w.faults) > 0 }

// settle runs until nothing more happens.
func (w *world) settle() {
	if !w.run(20000) {
		w.failf(comesToRest, "the history does not come to rest")
	}
}

func (w *world) logf(format string, args ...any) {
	// What follows the first fault is only its consequence.
	if w.trace != nil && len(w.faults) == 0 {
		w.trace = append(w.trace, fmt.Sprintf(format, args...))
	}
}
