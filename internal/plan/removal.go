package plan

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
)

// A Removal says which of the resources that Crossplane would delete may go, as far as this XR's own state shows.
type Removal struct {
	// Unblocked resources may go unless a Usage that is out of sight would refuse that. Fetch those for Input.Blockers.
	Unblocked []*inventory.Resource

	// neededBy has, for each leaving resource, an edge from or through one that still needs it.
	neededBy map[*inventory.Resource]need
	// replaced has the resources that are to be deleted along with their former key, and made anew.
	replaced map[*inventory.Resource]bool
	// blocking has an observed Usage of each resource that is leaving or replaced.
	blocking map[*inventory.Resource]*inventory.Usage
}

// A need is a resource that still needs another, and the edge that says why where there is just one between them.
type need struct {
	by   *inventory.Resource
	edge *evidence.Edge
}

// Remove is the first half of planning. It is apart so that the second can be told what it asks for.
func Remove(inv *inventory.Inventory, o *order.Order, cfg config.Config) Removal {
	m := Removal{neededBy: findNeeds(inv.Resources, o), replaced: findReplaced(inv, o, cfg), blocking: map[*inventory.Resource]*inventory.Usage{}}
	for _, u := range slices.Backward(inv.Usages) {
		if u.Blocks() && (u.Used.Leaving || m.replaced[u.Used]) {
			m.blocking[u.Used] = u
		}
	}
	for _, r := range inv.Resources {
		leaves := r.Leaving && r.Place == inventory.Composed && (cfg.Report || m.free(r))
		if (leaves || m.replaced[r]) && m.blocking[r] == nil {
			m.Unblocked = append(m.Unblocked, r)
		}
	}
	return m
}

// findNeeds finds the leaving resources that must wait: those that a staying
// resource uses for certain, and those that a departing one reaches by any path.
func findNeeds(resources []*inventory.Resource, o *order.Order) map[*inventory.Resource]need {
	var departing []int
	for _, r := range resources {
		if r.Leaving || r.Terminating {
			departing = append(departing, r.Index)
		}
	}
	if len(departing) == 0 {
		return nil
	}
	needs := map[*inventory.Resource]need{}
	for i, source := range o.Graph(order.Pairs(o.Edges)).ReachedFrom(departing) {
		if r := resources[i]; r.Leaving && source != graph.None {
			needs[r] = need{by: resources[source]}
		}
	}
	for i := range slices.Backward(o.Edges) {
		e := &o.Edges[i]
		certain := !e.By.Leaving && e.Strength != evidence.Presumed && !e.StandsIn
		if e.Of.Leaving && (certain || needs[e.Of.Removed()].by == e.By) {
			needs[e.Of.Removed()] = need{e.By, e}
		}
	}
	return needs
}

// findReplaced finds the resources whose new key asks for a new object. That is
// how authors run a Job again. Anything else may hold data, so it takes a release.
func findReplaced(inv *inventory.Inventory, o *order.Order, cfg config.Config) map[*inventory.Resource]bool {
	if len(inv.Moves) == 0 {
		return nil
	}
	used := map[*inventory.Resource]bool{}
	for i := range o.Edges {
		used[o.Edges[i].Of] = !cfg.Report
	}
	replaced := map[*inventory.Resource]bool{}
	for _, m := range inv.Moves {
		if r := m.Resource; r != nil && (r.Released || (runsOnce(r) && !used[r])) && inv.Changes(r) {
			replaced[r] = true
		}
	}
	return replaced
}

func runsOnce(r *inventory.Resource) bool {
	if catalog.IsObject(r.GroupKind) {
		return catalog.RunsOnce(r.Observed.Object("spec", "forProvider", "manifest").Ref().GroupKind)
	}
	return catalog.RunsOnce(r.GroupKind)
}

// free says whether a resource is to lose its Usages, so that it can be deleted.
func (m Removal) free(r *inventory.Resource) bool {
	return r.Evicted || r.Released || (r.Leaving && r.Place != inventory.Dropped && r == r.Removed() && (r.Terminating || m.neededBy[r].by == nil))
}

func (m Removal) protects(e *evidence.Edge) bool {
	// What has been dropped keeps the Usages that it has, but needs no more.
	return !m.free(e.Of) && (e.Of.Place != inventory.Dropped || e.Usage != nil)
}
