package teardown

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// An expediter is the controller, run for one teardown under the user's own rights.
type expediter struct {
	// notes say what it lacks the right to do.
	notes   chan string
	covered sync.Map
	stop    func()
}

func (w *watch) startExpediter(ctx context.Context) *expediter {
	x := &expediter{notes: make(chan string, 16), stop: func() {}}
	if w.cascade == orphan {
		return x
	}
	x.cover(w.progress.entries)
	return x
}

// cover lets the controller act on some objects.
func (x *expediter) cover(entries []*entry) {
	for _, e := range entries {
		x.covered.Store(e.ref.ID, true)
	}
}

func (x *expediter) covers(id object.ID) bool {
	_, ok := x.covered.Load(id)
	return ok
}

// Info takes the controller's log. It drops what comes faster than it can be shown.
func (x *expediter) Info(message string, keysAndValues ...any) {
	parts := []string{message}
	for i := 1; i < len(keysAndValues); i += 2 {
		parts = append(parts, fmt.Sprintf("%v: %v", keysAndValues[i-1], keysAndValues[i]))
	}
	select {
	case x.notes <- strings.Join(parts, "; "):
	default:
	}
}

func (*expediter) Debug(string, ...any) {}

func (x *expediter) WithValues(...any) logging.Logger { return x }
