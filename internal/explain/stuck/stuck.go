// Package stuck finds what a deletion in progress is waiting for. It goes by the
// Usages and finalizers that are in the input, whatever the order should have been.
package stuck

import (
	"cmp"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A node is an object that is being deleted, or that something is trying to delete.
type node struct {
	*snapshot.Item

	index int
	// holds are what keeps it. waiters are the holds that it has on others.
	holds, waiters []*hold
}

// A hold is one reason why a node cannot go.
type hold struct {
	held *node
	// usage is nil where a finalizer holds it, or the Usage is not in the input.
	usage *snapshot.Usage
	// user is nil where a Usage has none, or it is not in the input.
	user *snapshot.Item
	// owns is set where the user is an owner, for which the garbage collector keeps the node.
	owns bool
	// futile says why a Usage waits for a user that will never go.
	futile string
	// until is the node whose going ends the hold, or nil where nothing that is going will.
	until *node
}

type diagnosis struct {
	snapshot *snapshot.Snapshot
	// users and uses have the inferred edges, by the resource at each end.
	users, uses map[object.ID][]evidence.Edge

	nodes  []*node
	byItem map[*snapshot.Item]*node
	gone   map[*snapshot.XR]bool
}

// Diagnose returns the root blockers of whatever is being deleted in some XRs, given the edges inferred for them.
func Diagnose(s *snapshot.Snapshot, xrs []*snapshot.XR, edges []evidence.Edge) []report.Blocker {
	d := &diagnosis{snapshot: s, byItem: map[*snapshot.Item]*node{}, gone: map[*snapshot.XR]bool{}}
	for _, x := range s.XRs {
		d.gone[x] = x.Gone()
	}
	for _, x := range xrs {
		d.going(x.Item)
		for _, it := range x.Resources {
			d.going(it)
		}
	}
	if len(d.nodes) == 0 {
		return d.leftBehind(xrs)
	}
	d.users, d.uses = map[object.ID][]evidence.Edge{}, map[object.ID][]evidence.Edge{}
	for _, e := range edges {
		d.users[e.Of.ID] = append(d.users[e.Of.ID], e)
		d.uses[e.By.ID] = append(d.uses[e.By.ID], e)
	}
	for i := 0; i < len(d.nodes); i++ { //nolint:intrange // A hold may lead to another XR, which adds nodes.
		d.findHolds(d.nodes[i])
	}
	return append(d.leftBehind(xrs), d.blockers()...)
}

// going returns the node of an object, or nil where nothing is deleting it.
func (d *diagnosis) going(it *snapshot.Item) *node {
	if it == nil || !it.Live() || !d.doomed(it) {
		return nil
	}
	if d.byItem[it] == nil {
		d.byItem[it] = &node{Item: it, index: len(d.nodes)}
		d.nodes = append(d.nodes, d.byItem[it])
	}
	return d.byItem[it]
}

// doomed does not go by the mark of a refused delete alone, which stays for ever.
func (d *diagnosis) doomed(it *snapshot.Item) bool {
	switch {
	case it.Body.Terminating(), it.Dropped:
		return true
	case catalog.Remade(it.ID) && it.Body.Controller() == nil:
		// It has been deleted, and this is the new one.
		return false
	case it.XR != nil && (d.gone[it.XR] || it.XR.Body().Terminating()):
		return true
	}
	// The collector has taken a gone XR out of its owners, and will delete it after the others.
	orphan := it.Body.Controller() == nil && it.Body.Annotation(object.AnnotationKey) != "" && len(it.Owners) > 0
	return orphan && !slices.ContainsFunc(it.Owners, func(owner *snapshot.Item) bool { return owner.Body.Controller() == nil || !d.doomed(owner) })
}

func (d *diagnosis) blockers() []report.Blocker {
	deadlocks := d.deadlocks()
	var blockers []report.Blocker
	for _, n := range d.nodes {
		if b, isRoot := d.judge(n, deadlocks[n]); isRoot {
			b.Ref, b.Since, b.Waiting = ref(n.Item), n.Body.String("metadata", "deletionTimestamp"), waitingFor(n)
			if n.XR != nil {
				b.XR = report.NewRef("", n.XR.Ref)
			}
			blockers = append(blockers, b)
		}
	}
	slices.SortStableFunc(blockers, func(a, b report.Blocker) int {
		return cmp.Or(urgency(b)-urgency(a), len(b.Waiting)-len(a.Waiting))
	})
	return blockers
}

// urgency puts what needs a person before what may end by itself.
func urgency(b report.Blocker) int {
	switch {
	case b.Cause == report.Free:
		return 0
	case b.Cause == report.StillDeleting && b.LastError == "":
		return 1
	}
	return 2
}

// deadlocks returns the holds of each cycle, by the node of the first, which is a Usage if it has any.
func (d *diagnosis) deadlocks() map[*node][]*hold {
	var holds []*hold
	// The last edge of a cycle is the one to break.
	for _, byUsage := range []bool{false, true} {
		for _, n := range d.nodes {
			for _, h := range n.holds {
				if h.until != nil && (h.usage != nil) == byUsage {
					holds = append(holds, h)
				}
			}
		}
	}
	edges := make([]graph.Edge, len(holds))
	for i, h := range holds {
		edges[i] = graph.Edge{From: h.until.index, To: h.held.index}
	}
	deadlocks := map[*node][]*hold{}
	for cycle := range graph.New(len(d.nodes), edges).BreakCycles() {
		found := make([]*hold, len(cycle))
		for i, edge := range cycle {
			found[i] = holds[edge]
		}
		deadlocks[found[0].held] = found
	}
	return deadlocks
}

func waitingFor(root *node) []report.Waiter {
	var waiting []report.Waiter
	seen := map[*node]bool{root: true}
	for queue := []*node{root}; len(queue) > 0; queue = queue[1:] {
		for _, h := range queue[0].waiters {
			if seen[h.held] {
				continue
			}
			seen[h.held] = true
			queue = append(queue, h.held)
			w := report.Waiter{Ref: ref(h.held.Item), For: ref(queue[0].Item)}
			if h.usage != nil {
				w.Usage = h.usage.Item.Name
			}
			waiting = append(waiting, w)
		}
	}
	return waiting
}

func ref(it *snapshot.Item) report.Ref { return report.NewRef(it.Key, it.Ref) }
