package plan

import (
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Cause is why a resource is held.
type Cause string

// Causes.
const (
	// Needed resources are leaving, but another still needs them.
	Needed Cause = "Needed"
	// Blocked resources have a Usage, which would refuse their deletion and so fail the reconcile.
	Blocked Cause = "Blocked"
	// Unchecked resources wait for Crossplane to fetch what may stand in their way.
	Unchecked Cause = "Unchecked"
	// Unrecorded resources wait for the Usages that will say what they used.
	Unrecorded Cause = "Unrecorded"
	// Moving resources stay under their former key too, until they are observed under the new one.
	Moving Cause = "Moving"
	// Displaced resources are losing their key to another kind. Once they have, a
	// Usage by one could not be told from a record, so those Usages go first.
	Displaced Cause = "Displaced"
)

// A Hold keeps a key in desired state.
type Hold struct {
	Cause Cause
	Key   string
	// Resource is nil for a Usage that is Moving.
	Resource *inventory.Resource
	// Desired is set where the key is a former one.
	Desired object.Object

	// By needs the resource, and Edge says why unless a path lies between them.
	By   *inventory.Resource
	Edge *evidence.Edge
	// Usage blocks it.
	Usage object.ID
}

// hold keeps each leaving resource until nothing needs it, no Usage would refuse
// its deletion, and Usages record what it uses.
func hold(in Input, edges []evidence.Edge, usages []Usage) (holds []Hold, leaving []*inventory.Resource) {
	var unrecorded map[*inventory.Resource]bool
	for _, r := range in.Inventory.Resources {
		if !r.Leaving || r.Place == inventory.Nested {
			continue
		}
		if unrecorded == nil {
			unrecorded = findUnrecorded(in, edges, usages)
		}
		h := blocked(in, r)
		switch n := in.Removal.neededBy[r]; {
		case r.Place == inventory.Dropped:
			h.Cause = ""
		case !in.Config.Report && !in.Removal.free(r):
			h.Cause, h.By, h.Edge = Needed, n.by, n.edge
		case h.Cause == "" && unrecorded[r] && !r.Terminating:
			h.Cause = Unrecorded
		}
		if h.Cause == "" {
			leaving = append(leaving, r)
		} else {
			holds = append(holds, h)
		}
	}
	for _, m := range in.Inventory.Moves {
		h := Hold{Cause: Moving, Resource: m.Resource}
		if in.Removal.replaced[m.Resource] {
			h = blocked(in, m.Resource)
		}
		if h.Key, h.Desired = m.From, m.Desired; h.Cause == "" {
			leaving = append(leaving, m.Resource)
		} else {
			holds = append(holds, h)
		}
	}
	return append(holds, displaced(in.Inventory.Abandoned, usages)...), leaving
}

// blocked returns a hold that has a cause where a Usage may refuse the resource's deletion.
func blocked(in Input, r *inventory.Resource) Hold {
	h := Hold{Key: r.Key, Resource: r, Usage: in.Blockers[r]}
	if u := in.Removal.blocking[r]; u != nil {
		h.Usage = u.Body.Ref().ID
	}
	switch {
	case h.Usage.Kind != "":
		h.Cause = Blocked
	case in.Inventory.Incomplete:
		h.Cause = Unchecked
	}
	return h
}

// findUnrecorded returns the leaving resources whose order no Usage would keep yet.
func findUnrecorded(in Input, edges []evidence.Edge, usages []Usage) map[*inventory.Resource]bool {
	unrecorded := map[*inventory.Resource]bool{}
	// Once a resource is dropped, only its Usages say what it used. One that has no room for them goes without.
	for _, u := range usages {
		if (u.State == Pending || u.State == Deferred) && u.Edge.By.Leaving && u.Observed == nil {
			unrecorded[u.Edge.By.Top()] = true
		}
	}
	// A composed XR takes its children with it, unless Usages keep them.
	for i := range edges {
		e := &edges[i]
		if e.Of.Leaving && e.Of.Parent != nil && e.Usage != nil && e.Usage.Effect != inventory.Blocking && !in.Config.Report && !in.Inventory.Deleting {
			unrecorded[e.Of.Top()] = true
		}
	}
	return unrecorded
}

// displaced postpones each change of kind while a Usage by the old object is kept. Crossplane deletes
// before it forgets, so a Usage that retires in the same reconcile is never left without its user in sight.
func displaced(abandoned []*inventory.Resource, usages []Usage) []Hold {
	if len(abandoned) == 0 {
		return nil
	}
	users := map[object.ID]bool{}
	for _, u := range usages {
		if u.State.Kept() {
			users[u.Observed.Usage.User().ID] = true
		}
	}
	var holds []Hold
	for _, r := range abandoned {
		if users[r.ID] && !r.Observed.Terminating() {
			holds = append(holds, Hold{Cause: Displaced, Key: r.Key, Resource: r})
		}
	}
	return holds
}
