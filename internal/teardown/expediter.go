package teardown

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"

	"github.com/functiondeletionorder/function-deletion-order/internal/expedite"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// An expediter is the controller, run for one teardown under the user's own rights.
type expediter struct {
	*expedite.Expediter

	covered sync.Map
	notes   notes
}

func newExpediter(p *plan, entries []*entry) *expediter {
	x := &expediter{notes: make(notes, 16)}
	x.Expediter = expedite.New(p.cluster.Cluster, expedite.Options{Log: x.notes, Namespace: p.target.Namespace, Only: func(id object.ID) bool {
		_, covered := x.covered.Load(id)
		return covered
	}})
	if x.cover(entries); p.underWay() {
		x.consider(entries)
	}
	return x
}

// cover lets the controller act on some objects.
func (x *expediter) cover(entries []*entry) {
	for _, e := range entries {
		x.covered.Store(e.ref.ID, true)
	}
}

// consider has the controller look at some objects. By itself it hears of one only
// through a Usage, and so not of the first wave, or of what came free before it ran.
func (x *expediter) consider(entries []*entry) {
	for _, e := range entries {
		if !e.isUsage() {
			x.Consider(e.ref)
		}
	}
}

// start returns once the controller is watching, with the function that stops it.
func (x *expediter) start(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { x.Run(ctx) })
	select {
	case <-x.Ready():
	case <-ctx.Done():
	}
	return func() {
		cancel()
		running.Wait()
	}
}

// notes is the controller's log. It drops what comes faster than it can be shown.
type notes chan string

// Info keeps the first sentence and the cause. The rest is for whoever runs the controller in the cluster.
func (n notes) Info(message string, keysAndValues ...any) {
	note, _, _ := strings.Cut(message, ". ")
	if i := slices.Index(keysAndValues, any("cause")); i >= 0 && i+1 < len(keysAndValues) {
		note += fmt.Sprint(": ", keysAndValues[i+1])
	}
	select {
	case n <- note:
	default:
	}
}

func (notes) Debug(string, ...any) {}

func (n notes) WithValues(...any) logging.Logger { return n }
