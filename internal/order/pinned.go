package order

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// bypassPinned takes out each edge whose Usage might never go, since its user may
// outlive the XR. What uses such a resource takes over what that one uses.
func (o *Order) bypassPinned(found []evidence.Edge) []evidence.Edge {
	if !slices.ContainsFunc(o.resources, func(r *inventory.Resource) bool { return r.Pin != inventory.Unpinned }) {
		return found
	}
	var edges []evidence.Edge
	lost := map[*inventory.Resource][]evidence.Edge{}
	for _, e := range distinct(found) {
		switch {
		case isInherent(&e), e.Usage != nil && e.Usage.Staying, e.By.Pin == inventory.Unpinned:
			edges = append(edges, e)
		default:
			if lost[e.By] = append(lost[e.By], e); len(lost[e.By]) == 1 {
				o.Bypassed = append(o.Bypassed, e)
			}
		}
	}
	for _, e := range edges {
		if !isInherent(&e) && e.By.Pin == inventory.Unpinned {
			edges = appendBeyond(edges, e, e.Of, lost, map[*inventory.Resource]bool{})
		}
	}
	return slices.DeleteFunc(edges, func(e evidence.Edge) bool {
		return e.Of.Pin == inventory.Foreign && (e.Usage == nil || !e.Usage.Staying)
	})
}

// appendBeyond continues an edge to all that a pinned resource uses.
func appendBeyond(edges []evidence.Edge, e evidence.Edge, pinned *inventory.Resource, lost map[*inventory.Resource][]evidence.Edge, seen map[*inventory.Resource]bool) []evidence.Edge {
	for _, next := range lost[pinned] {
		if next.Of == e.By || seen[next.Of] {
			continue
		}
		seen[next.Of] = true
		// Nobody wrote this edge, so it is never fatal in a cycle.
		next.By, next.Usage, next.Strength = e.By, nil, max(e.Strength, next.Strength, evidence.Firm)
		edges = appendBeyond(append(edges, next), next, next.Of, lost, seen)
	}
	return edges
}
