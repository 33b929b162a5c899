package plan

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Hold keeps a leaving resource in desired state.
type Hold struct {
	Resource *inventory.Resource
	// By is a resource that still needs it. Otherwise Usage is one that would refuse its deletion.
	By    *inventory.Resource
	Usage object.ID
}

// Precaution says whether nothing is known to stand in the way, so that the hold is only for a moment.
func (h Hold) Precaution() bool { return h.By == nil && h.Usage.Kind == "" }

// hold keeps each leaving resource until nothing needs it, no Usage would refuse
// its deletion, and Usages record what it uses.
func (p *planner) hold() {
	blocking := map[*inventory.Resource]*inventory.Usage{}
	for _, u := range slices.Backward(p.inv.Usages) {
		if u.Blocks() && u.Used.Leaving {
			blocking[u.Used] = u
		}
	}
	var candidates []Hold
	for _, r := range p.inv.Resources {
		if !r.Leaving || r.Place == inventory.Nested {
			continue
		}
		h := Hold{Resource: r}
		switch {
		case r.Place == inventory.Dropped:
		case !p.cfg.Report && !p.free(r):
			h.By = p.neededBy[r]
		case blocking[r] != nil:
			h.Usage = blocking[r].Body.Ref().ID
		default:
			if others := p.inv.FetchUsagesOf(r); len(others) > 0 {
				h.Usage = others[0].Body.Ref().ID
			}
		}
		candidates = append(candidates, h)
	}
	if len(candidates) == 0 {
		return
	}
	unprepared := p.unprepared()
	for _, h := range candidates {
		if h.Resource.Place == inventory.Composed && (!h.Precaution() || p.inv.Incomplete || (unprepared[h.Resource] && !h.Resource.Terminating)) {
			p.Hold = append(p.Hold, h)
		} else {
			p.Leaving = append(p.Leaving, h.Resource)
		}
	}
}

// unprepared returns the leaving resources whose order no Usage would keep yet.
func (p *planner) unprepared() map[*inventory.Resource]bool {
	unprepared := map[*inventory.Resource]bool{}
	// Once a resource is dropped, only its Usages say what it used.
	for _, w := range slices.Concat(p.Deferred, p.Compose) {
		if w.By.Leaving && w.Observed == nil {
			unprepared[w.By.Top()] = true
		}
	}
	// A composed XR takes its children with it, unless Usages keep them.
	for _, e := range p.Edges {
		if e.Of.Leaving && e.Of.Parent != nil && e.Usage != nil && !e.Usage.InEffect() && !p.cfg.Report && !p.inv.Deleting {
			unprepared[e.Of.Top()] = true
		}
	}
	return unprepared
}
