package plan

import (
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
}

func (p *planner) findContested(edges []evidence.Edge) contested {
	c := contested{map[graph.Edge]bool{}, map[int]bool{}}
	pairs := order.Pairs(edges)
	for _, u := range p.inv.Usages {
		if u.User == nil || u.Used == nil {
			continue
		}
		pairs = append(pairs, graph.Edge{From: u.User.Index, To: u.Used.Index})
		if defunct(u) {
			c.add(pairs[len(pairs)-1])
		}
	}
	for i, cyclic := range p.order.Graph(pairs).OnCycle()[:len(pairs)] {
		if cyclic {
			c.add(pairs[i])
		}
	}
	return c
}

func (c contested) add(e graph.Edge) {
	c.edges[e], c.resources[e.From], c.resources[e.To] = true, true, true
}

func (c contested) has(by, of *inventory.Resource) bool {
	return by != nil && of != nil && c.edges[graph.Edge{From: by.Index, To: of.Index}]
}

// defunct says whether a Usage was wanted again while it was going, too late:
// it has stopped blocking, and would wait for its user for ever. It must go, and come anew.
func defunct(u *inventory.Usage) bool {
	return u.Body.Terminating() && u.Unmarked()
}
