// Package plan decides which Usages to compose, keep or retire, and which
// resources to hold. It is a pure function of what the earlier stages found.
package plan

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
)

// A Plan is what one reconcile should do.
type Plan struct {
	// Edges are the fewest that give the order.
	Edges []evidence.Edge
	// Usages has one for each edge, unless the mode is Report or somebody's own
	// Usage is that edge, and then each observed one that nothing wants.
	Usages []Usage
	// Holds has the resources that Crossplane would delete or forget, but that cannot go yet.
	Holds []Hold
	// Leaving has the resources that go now, or that have yet to finish going.
	Leaving []*inventory.Resource
}

// In returns the Usages that are in one of some states.
func (p *Plan) In(states ...State) []*Usage {
	var found []*Usage
	for i := range p.Usages {
		if slices.Contains(states, p.Usages[i].State) {
			found = append(found, &p.Usages[i])
		}
	}
	return found
}

// Changing says whether anything is on its way out, so that the plan will soon be another.
func (p *Plan) Changing() bool {
	return len(p.Holds)+len(p.Leaving) > 0 || slices.ContainsFunc(p.Usages, func(u Usage) bool { return u.State.Obsolete() })
}

// An Input is all that a plan depends on.
type Input struct {
	Config    config.Config
	Inventory *inventory.Inventory
	Order     *order.Order
	Removal   Removal
	// Blockers has a Usage from any XR for those of Removal.Unblocked that have one.
	Blockers map[*inventory.Resource]object.ID
}

// Make plans one reconcile.
func Make(in Input) Plan {
	edges := slices.DeleteFunc(slices.Clone(in.Order.Edges), func(e evidence.Edge) bool { return !in.Removal.protects(&e) })
	contested := findContested(in, edges)
	p := Plan{Edges: reduce(in.Inventory.Resources, edges, contested)}
	wanted, obsolete := compose(in, p.Edges, contested)
	fit(in, wanted)
	p.Usages = wanted
	p.Usages = append(p.Usages, retire(in, p.Edges, wanted, obsolete, contested)...)
	p.Holds, p.Leaving = hold(in, p.Edges, p.Usages)
	return p
}

// reduce leaves out the edges that a path implies. A path counts only through
// resources that will be there for as long as its first one is.
func reduce(resources []*inventory.Resource, edges []evidence.Edge, c contested) []evidence.Edge {
	g := graph.New(len(resources), order.Pairs(edges))
	sound := func(r *inventory.Resource) bool {
		return r.Name != "" && !r.Terminating && r.Place != inventory.Dropped && r.Pin == inventory.Unpinned && !c.resources[r.Index]
	}
	throughExisting := g.Implied(func(i int) bool { return sound(resources[i]) && resources[i].Exists() })
	throughAny := throughExisting
	if slices.ContainsFunc(resources, func(r *inventory.Resource) bool { return !r.Exists() }) {
		throughAny = g.Implied(func(i int) bool { return sound(resources[i]) })
	}
	kept := edges[:0]
	for i := range edges {
		if implied := throughExisting[i] || (throughAny[i] && !edges[i].By.Exists()); !implied || edges[i].Usage != nil {
			kept = append(kept, edges[i])
		}
	}
	return kept
}
