package evidence

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// A lead is something that may lie outside the XR, with the edges that it would give.
type lead struct {
	inventory.Lead

	// edges have no Of yet.
	edges []Edge
}

func leadEdge(by *index.Subject, kind v1beta1.Feature, field, why string) Edge {
	return Edge{By: by.Resource, Evidence: kind, Strength: Firm, Rank: rank(kind), Field: field, Need: Access, Why: why}
}

// Join returns the findings with the edges to what their leads ended at. It
// takes a resource, or nil, for each lead.
func (f Findings) Join(ends []*inventory.Resource) Findings {
	type gapKey struct {
		resource *inventory.Resource
		subject  string
	}
	settled, phrases := map[gapKey]bool{}, phrases{}
	for i, end := range ends {
		if end == nil {
			continue
		}
		for _, e := range f.leads[i].edges {
			settled[gapKey{e.By, f.leads[i].Secret.Kind + "/" + f.leads[i].Secret.Name}] = true
			if e.Of, e.Why = end, phrases.fill(e.Why, e.By.Kind, end.Kind); e.By != end && !f.stated.denies(e.By, end.Top().Key) {
				f.Edges = append(f.Edges, e)
			}
		}
	}
	if len(settled) > 0 {
		f.Gaps = slices.DeleteFunc(slices.Clone(f.Gaps), func(g Gap) bool { return settled[gapKey{g.Resource, g.Subject}] })
		f.Unmatched = f.stated.unmatched()
	}
	return f
}
