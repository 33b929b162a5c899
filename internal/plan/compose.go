package plan

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// A Wanted is one of our Usages, for one edge.
type Wanted struct {
	evidence.Edge

	// Name is also the Usage's composition resource name.
	Name     string
	Type     usage.Type
	Replay   bool
	Observed *inventory.Usage
}

// Ready says whether the Usage is in effect.
func (w Wanted) Ready() bool { return w.Observed != nil && w.Observed.InEffect() }

// compose decides on our Usage for each edge. It returns the observed Usages
// that neither an edge nor an earlier step wants.
func (p *planner) compose() []*inventory.Usage {
	unclaimed := make(map[string]*inventory.Usage, len(p.inv.Usages))
	for _, u := range p.inv.Usages {
		if !u.Staying {
			unclaimed[u.Key] = u
		}
	}
	clusterType := p.clusterType()
	p.Compose = make([]Wanted, 0, len(p.Edges))
	for _, e := range p.Edges {
		w := Wanted{Edge: e, Type: clusterType, Replay: p.replays(e)}
		if e.By.Namespace != "" || e.Of.Namespace != "" {
			w.Type = usage.Namespaced
		}
		if e.Usage != nil || p.cfg.Report || p.inv.Deleting || !p.canName(e) || (w.Type == usage.Namespaced && p.inv.Platform.V1) {
			continue
		}
		w.Name = usage.Name(p.inv.XR, w.Type, e.By.ID, e.Of.ID)
		if w.Observed = unclaimed[w.Name]; p.contested.has(e.By, e.Of) && (w.Observed == nil || defunct(w.Observed)) {
			p.Deferred = append(p.Deferred, w)
			continue
		}
		delete(unclaimed, w.Name)
		p.Compose = append(p.Compose, w)
	}
	return slices.DeleteFunc(slices.Clone(p.inv.Usages), func(u *inventory.Usage) bool { return unclaimed[u.Key] != u })
}

func (p *planner) canName(e evidence.Edge) bool {
	for _, r := range []*inventory.Resource{e.By, e.Of} {
		if r.Name == "" {
			p.Unnamed = append(p.Unnamed, r)
		}
	}
	return e.By.Name != "" && e.Of.Name != ""
}

// clusterType returns the type of Usage to put between cluster-scoped resources.
func (p *planner) clusterType() usage.Type {
	switch p.cfg.UsageAPI {
	case v1beta1.UsageAPIProtection:
		return usage.Cluster
	case v1beta1.UsageAPILegacy:
		return usage.Legacy
	}
	for _, t := range []usage.Type{usage.Cluster, usage.Legacy} {
		if slices.ContainsFunc(p.inv.Usages, func(u *inventory.Usage) bool { return u.Ours && u.Type == t }) {
			return t
		}
	}
	if p.inv.Platform.V2 {
		return usage.Cluster
	}
	return usage.Legacy
}

// replays says whether a Usage may replay deletions. Crossplane remembers a
// refused delete for ever, and would carry it out when the Usage goes.
func (p *planner) replays(e evidence.Edge) bool {
	return p.cfg.Replay && e.Of.Place == inventory.Composed && !e.Of.Leaving && !e.Of.Observed.DeleteRefused()
}
