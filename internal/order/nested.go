package order

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// acrossXRs points each edge into a composed XR at that XR, which keeps all its
// children. Where two XRs would then wait for each other, it stays on the leaf.
func (o *Order) acrossXRs(edges []evidence.Edge) []evidence.Edge {
	if !slices.ContainsFunc(o.resources, func(r *inventory.Resource) bool { return r.Parent != nil }) {
		return edges
	}
	var crossing, inner []evidence.Edge
	for _, e := range edges {
		if e.Usage == nil && e.By.Top() == e.Of.Top() {
			inner = append(inner, e)
		} else {
			crossing = append(crossing, e)
		}
	}
	lifted := slices.Clone(crossing)
	for i, e := range lifted {
		// A record counts too, so that XRs which use each other go on doing so while one removes a leaf.
		if e.Usage == nil || (e.By.Parent != nil && !e.By.Top().Leaving && e.Usage.Ours && e.By.Top() != e.Of.Top()) {
			lifted[i].Of = e.Of.Top()
		}
	}
	var exposed []int
	usesOthers := make([]bool, len(o.resources))
	cyclic := o.Deadlocks(Pairs(slices.Concat(lifted, inner)))
	for i, e := range crossing {
		usesOthers[e.By.Index] = true
		if cyclic[i] && e.Of.Parent != nil {
			lifted[i] = e
			exposed = append(exposed, e.Of.Index)
		} else if e.Usage != nil {
			lifted[i] = e
		}
	}

	// The order inside a composed XR is its own Composition's business. Where that
	// has none, two cases would undo ours: a protected leaf loses what it needs,
	// and a ProviderConfig goes before its users, and so frees its cluster.
	needed := graph.New(len(o.resources), Pairs(inner)).ReachedFrom(exposed)
	for _, leaf := range exposed {
		needed[leaf] = leaf
	}
	for _, e := range inner {
		if (needed[e.By.Index] != graph.None || (e.Evidence == v1beta1.FeatureProviderConfigs && usesOthers[e.Of.Index])) && !orderedWithin(e) {
			lifted = append(lifted, e)
		}
	}
	return distinct(lifted)
}

// orderedWithin says whether a composed XR that contains both ends runs this function itself.
func orderedWithin(e evidence.Edge) bool {
	for a := e.By.Parent; a != nil; a = a.Parent {
		for b := e.Of.Parent; b != nil; b = b.Parent {
			if a == b && a.OrdersItself {
				return true
			}
		}
	}
	return false
}
