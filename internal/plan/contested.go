package plan

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
)

// contested is where an old Usage must go before a new one can come, so that
// for a moment no path can be relied on.
type contested struct {
	// edges lie on a cycle of the order and old Usages, or have a defunct Usage.
	edges     map[graph.Edge]bool
	resources map[int]bool
	// deadlocked has the observed Usages that would wedge the XR if it were deleted now.
	deadlocked map[*inventory.Usage]bool
}

func findContested(in Input, edges []evidence.Edge) contested {
	// A Usage of the author's that is no edge has been reported, and is not ours to wait for.
	observed := slices.DeleteFunc(slices.Clone(in.Inventory.Usages), func(u *inventory.Usage) bool {
		return u.User == nil || u.Used == nil || (u.Staying && u.Blocks() && !in.Order.Has(u.User, u.Used))
	})
	if !slices.ContainsFunc(observed, func(u *inventory.Usage) bool { return u.Effect == inventory.Defunct || !in.Order.Has(u.User, u.Used) }) {
		return contested{}
	}
	c := contested{map[graph.Edge]bool{}, map[int]bool{}, map[*inventory.Usage]bool{}}
	pairs := make([]graph.Edge, len(observed))
	for i, u := range observed {
		if pairs[i] = pairOf(u.User, u.Used); u.Effect == inventory.Defunct {
			c.add(pairs[i])
		}
	}
	now := in.Order.Deadlocks(pairs)
	pairs = slices.Concat(pairs, order.Pairs(edges))
	for i, cyclic := range in.Order.Deadlocks(pairs) {
		if !cyclic {
			continue
		}
		c.add(pairs[i])
		// A Usage of a whole XR keeps even the children that its user has come to wait for, in its cloud if not by a finalizer.
		if i < len(observed) && (now[i] || len(observed[i].Used.Children) > 0) {
			c.deadlocked[observed[i]] = true
		}
	}
	return c
}

func pairOf(by, of *inventory.Resource) graph.Edge { return graph.Edge{From: by.Index, To: of.Index} }

func (c contested) add(e graph.Edge) {
	c.edges[e], c.resources[e.From], c.resources[e.To] = true, true, true
}

func (c contested) has(by, of *inventory.Resource) bool {
	return by != nil && of != nil && c.edges[pairOf(by, of)]
}
