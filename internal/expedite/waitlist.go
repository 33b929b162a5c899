package expedite

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A teardown is the deletion of one XR's resources. The zero value is none.
type teardown struct {
	kind, namespace, name string
	// root names the outermost XR. An XR that waits for an XR inside it is not
	// stuck, so those with the same root share their progress.
	root string
}

func (t teardown) family() teardown { return teardown{namespace: t.namespace, root: t.root} }

// A state is how far a resource has got. A change of it is progress.
type state struct {
	usages   int
	deleting bool
}

type entry struct {
	kind     target
	state    state
	teardown teardown
}

type kindWatch struct {
	entries int
	stop    context.CancelFunc
}

type progress struct {
	entries int
	last    time.Time
}

// A waitList has the resources that a teardown waits for. Their kinds are
// watched for only as long as it has any, so a steady cluster costs nothing.
type waitList struct {
	watch func(context.Context, target)

	mu       sync.Mutex
	entries  map[object.Ref]entry
	watches  map[target]*kindWatch
	families map[teardown]*progress
}

func newWaitList(watch func(context.Context, target)) *waitList {
	return &waitList{watch: watch, entries: map[object.Ref]entry{}, watches: map[target]*kindWatch{}, families: map[teardown]*progress{}}
}

// put adds or updates a resource, and says whether it is new. Its kind is
// watched in the given namespace, or in all if that is empty.
func (l *waitList) put(ctx context.Context, t target, namespace string, now state, of teardown) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	e := entry{kind: t, state: now, teardown: of}
	e.kind.Namespace, e.kind.Name = namespace, ""
	old, known := l.entries[t.Ref]
	if known && old == e {
		return false
	}
	l.entries[t.Ref] = e

	if l.watches[e.kind] == nil {
		ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
		l.watches[e.kind] = &kindWatch{stop: stop}
		go l.watch(ctx, e.kind)
	}
	l.watches[e.kind].entries++
	if l.families[of.family()] == nil {
		l.families[of.family()] = &progress{}
	}
	l.families[of.family()].entries++
	l.families[of.family()].last = time.Now()

	if known {
		l.leave(old)
	}
	return !known
}

// remove says whether the resource was on the list.
func (l *waitList) remove(ref object.Ref) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	old, known := l.entries[ref]
	if known {
		delete(l.entries, ref)
		l.leave(old)
	}
	return known
}

func (l *waitList) leave(e entry) {
	w := l.watches[e.kind]
	if w.entries--; w.entries == 0 {
		w.stop()
		delete(l.watches, e.kind)
	}
	p := l.families[e.teardown.family()]
	p.last = time.Now()
	if p.entries--; p.entries == 0 {
		delete(l.families, e.teardown.family())
	}
}

// clear ends every watch.
func (l *waitList) clear() {
	for _, ref := range l.refs() {
		l.remove(ref)
	}
}

func (l *waitList) has(ref object.Ref) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	_, ok := l.entries[ref]
	return ok
}

func (l *waitList) teardownOf(ref object.Ref) teardown {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.entries[ref].teardown
}

func (l *waitList) refs() []object.Ref {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.entries))
}

// lastProgress returns when each teardown under way last moved.
func (l *waitList) lastProgress() map[teardown]time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	moved := map[teardown]time.Time{}
	for _, e := range l.entries {
		xr, last := e.teardown, l.families[e.teardown.family()].last
		if xr.root = ""; xr.name != "" && last.After(moved[xr]) {
			moved[xr] = last
		}
	}
	return moved
}
