package order

import (
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// A deletion starts and ends, and controllers wait for different moments: a Usage
// keeps a deletion from starting, a finalizer keeps it from ending. Deadlocks are
// cycles among these moments, so each resource is two nodes.
func start(r *inventory.Resource) int { return 2 * r.Index }

func end(r *inventory.Resource) int { return 2*r.Index + 1 }

// A wait is one moment that must come before another, and the edge that says why.
type wait struct {
	*evidence.Edge

	moments graph.Edge
}

func waitOf(e *evidence.Edge) wait {
	if isInherent(e) && e.Evidence != evidence.KindUsages {
		return wait{e, graph.Edge{From: end(e.By), To: end(e.Of)}}
	}
	return wait{e, graph.Edge{From: end(e.By), To: start(e.Of)}}
}

// ownership returns the waits that the garbage collector imposes.
func (o *Order) ownership() []wait {
	var waits, background []wait
	for _, r := range o.resources {
		if r.Parent != nil {
			waits = append(waits, wait{&evidence.Edge{By: r.Parent, Of: r, Field: "composed by " + r.Parent.Key}, graph.Edge{From: end(r.Parent), To: start(r)}})
		}
		for _, owner := range r.Owners {
			e := &evidence.Edge{By: owner.Resource, Of: r, Observed: true, Field: owner.String() + " is an owner of " + r.String()}
			if owner.Waits {
				waits = append(waits, wait{e, graph.Edge{From: end(r), To: end(owner.Resource)}})
			}
			if !r.Terminating && r.Place != inventory.Dropped {
				waits = append(waits, wait{e, graph.Edge{From: start(owner.Resource), To: start(r)}})
				background = append(background, wait{e, graph.Edge{From: end(owner.Resource), To: start(r)}})
			}
		}
	}
	// These come last, since they give way where the owner waits for what it owns, as Cluster API's Cluster does.
	return append(waits, background...)
}

// moments returns the graph of each deletion's start and end, followed by some waits.
func (o *Order) moments(waits ...[]graph.Edge) graph.Graph {
	edges := make([]graph.Edge, len(o.resources), 3*len(o.resources))
	for i, r := range o.resources {
		edges[i] = graph.Edge{From: start(r), To: end(r)}
	}
	for _, more := range waits {
		edges = append(edges, more...)
	}
	return graph.New(2*len(o.resources), edges)
}

func momentsOf(waits []wait) []graph.Edge {
	edges := make([]graph.Edge, len(waits))
	for i := range waits {
		edges[i] = waits[i].moments
	}
	return edges
}

// Deadlocks says, for each of some Usages, whether it would lie on a cycle with
// the others and with what other controllers wait for.
func (o *Order) Deadlocks(usages []graph.Edge) []bool {
	waits := make([]graph.Edge, len(usages))
	for i, u := range usages {
		waits[i] = graph.Edge{From: end(o.resources[u.From]), To: start(o.resources[u.To])}
	}
	return o.moments(waits, o.constraints).OnCycle()[len(o.resources):][:len(usages)]
}

// Finalized returns the pairs whose order a finalizer keeps too. A ProviderConfig's does, but only in a background delete.
func (o *Order) Finalized() map[graph.Edge]bool {
	pairs := map[graph.Edge]bool{}
	for _, c := range o.constraints {
		if by, of := o.resources[c.From/2], o.resources[c.To/2]; c.From == end(by) && c.To == end(of) {
			pairs[graph.Edge{From: by.Index, To: of.Index}] = true
		}
	}
	return pairs
}
