// Package plan decides which Usages to compose, keep or retire, and which
// leaving resources to hold. It is a function of one request, with no memory.
package plan

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
)

// A Plan is what one reconcile should do.
type Plan struct {
	// Edges are the fewest that give the order. Each is in Compose, Deferred or
	// Unnamed, unless an existing Usage is that edge, or the mode is Report.
	Edges []evidence.Edge
	// Compose has our Usages that are wanted.
	Compose []Wanted
	// Deferred Usages wait for an old one to get out of their way.
	Deferred []Wanted
	// Unnamed has the resources that get Usages once their names are known.
	Unnamed []*inventory.Resource

	// Keep has the observed Usages that nothing desires, but that cannot go yet.
	Keep []*inventory.Usage
	// Retire has those that go now.
	Retire []*inventory.Usage

	// Hold has the leaving resources that cannot go yet.
	Hold []Hold
	// Leaving has the resources that go now, or that have yet to finish going.
	Leaving []*inventory.Resource
}

// A planner holds what the steps of Make share.
type planner struct {
	Plan

	inv   *inventory.Inventory
	order order.Order
	cfg   config.Config
	// neededBy has, for each leaving resource, one that still needs it.
	neededBy  map[*inventory.Resource]*inventory.Resource
	contested contested
}

// Make plans one reconcile.
func Make(inv *inventory.Inventory, o order.Order, cfg config.Config) Plan {
	p := &planner{inv: inv, order: o, cfg: cfg}
	p.findNeeds()
	edges := slices.DeleteFunc(slices.Clone(o.Edges), func(e evidence.Edge) bool { return !p.protects(e) })
	p.contested = p.findContested(edges)
	p.Edges = p.reduce(edges)
	obsolete := p.compose()
	p.retire(obsolete)
	p.hold()
	return p.Plan
}

// findNeeds finds the leaving resources that must wait: those that a staying
// resource uses for certain, and those that a departing one reaches by any path.
func (p *planner) findNeeds() {
	var departing []int
	for _, r := range p.inv.Resources {
		if r.Leaving || r.Terminating {
			departing = append(departing, r.Index)
		}
	}
	if len(departing) == 0 {
		return
	}
	p.neededBy = map[*inventory.Resource]*inventory.Resource{}
	for i, source := range p.order.Graph(order.Pairs(p.order.Edges)).ReachedFrom(departing) {
		if r := p.inv.Resources[i]; r.Leaving && source != graph.None {
			p.neededBy[r] = p.inv.Resources[source]
		}
	}
	for _, e := range slices.Backward(p.order.Edges) {
		if e.Of.Leaving && !e.By.Leaving && e.Strength != evidence.Presumed {
			p.neededBy[e.Of.Top()] = e.By
		}
	}
}

// waived says whether the user, or the resource's own XR, has given up its protection.
func (p *planner) waived(r *inventory.Resource) bool {
	return r.Evicted || p.cfg.Released(r.Key) || p.cfg.Released(r.Top().Key)
}

// free says whether a resource is to lose its Usages, so that it can be deleted.
func (p *planner) free(r *inventory.Resource) bool {
	return p.waived(r) || (r.Leaving && r.Place == inventory.Composed && (r.Terminating || p.neededBy[r] == nil))
}

func (p *planner) protects(e evidence.Edge) bool {
	// What has been dropped keeps the Usages that it has, but needs no more.
	return !p.free(e.Of) && (e.Of.Place != inventory.Dropped || e.Usage != nil)
}

// reduce leaves out the edges that a path implies. A path counts only through
// resources that will be there for as long as its first one is.
func (p *planner) reduce(edges []evidence.Edge) []evidence.Edge {
	resources := p.inv.Resources
	g := graph.New(len(resources), order.Pairs(edges))
	sound := func(r *inventory.Resource) bool {
		return r.Name != "" && !r.Terminating && r.Place != inventory.Dropped && !p.contested.resources[r.Index]
	}
	throughExisting := g.Implied(func(i int) bool { return sound(resources[i]) && resources[i].Exists() })
	throughAny := throughExisting
	if slices.ContainsFunc(resources, func(r *inventory.Resource) bool { return !r.Exists() }) {
		throughAny = g.Implied(func(i int) bool { return sound(resources[i]) })
	}
	kept := edges[:0]
	for i, e := range edges {
		if implied := throughExisting[i] || (throughAny[i] && !e.By.Exists()); !implied || e.Usage != nil {
			kept = append(kept, e)
		}
	}
	return kept
}

// retire lets each observed Usage that nothing wants go, once that is safe.
func (p *planner) retire(obsolete []*inventory.Usage) {
	if len(obsolete) == 0 {
		return
	}
	// Make before break. Which new Usage replaces which old one is hard to tell, so all wait for all.
	making := p.inv.Incomplete || slices.ContainsFunc(p.Compose, func(w Wanted) bool { return w.By.Exists() && w.Of.Exists() && !w.Ready() })
	records := map[*inventory.Usage]bool{}
	for _, e := range p.Edges {
		if e.Usage != nil && !e.Usage.Staying && !p.cfg.Report {
			records[e.Usage] = true
			making = making || (!e.Usage.InEffect() && !p.inv.Deleting)
		}
	}

	for _, u := range obsolete {
		// A record whose other end is out of sight is no edge, but may still protect it.
		stillOrders := records[u] || (u.IsRecord() && u.Used == nil && !p.cfg.Report)
		// Only those that stand in a deferred Usage's way go before it.
		unreplaced := making || (len(p.Deferred) > 0 && !p.contested.has(u.User, u.Used))
		// A dropped Usage is out of sight at once, yet it blocks until it is gone.
		wouldVanish := u.Used != nil && u.Used.Leaving && !u.Findable()

		// Deleting a Usage that replays could delete what it protects.
		if u.Replays() || wouldVanish || unreplaced || stillOrders {
			p.Keep = append(p.Keep, u)
		} else {
			p.Retire = append(p.Retire, u)
		}
	}
}
