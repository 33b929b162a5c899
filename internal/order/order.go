// Package order turns the edges that the evidence found into one order that
// Usages can keep: without repeats, without cycles, and across composed XRs.
package order

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// An Order says which resources must be gone before which.
type Order struct {
	// Edges have no cycle, even through a composed XR and its children. They are sorted by their ends.
	Edges []evidence.Edge
	// Dropped has the firm edges that gave way in a cycle.
	Dropped []evidence.Edge

	resources []*inventory.Resource
}

// Resolve makes an Order. A cycle of stated edges is an error.
func Resolve(ctx context.Context, resources []*inventory.Resource, found []evidence.Edge) (Order, error) {
	o := Order{resources: resources}
	edges := distinct(found)
	if slices.Contains(o.Graph(Pairs(edges)).OnCycle(), true) {
		var err error
		if edges, err = o.breakCycles(ctx, edges); err != nil {
			return Order{}, err
		}
	}
	o.Edges = o.acrossXRs(slices.DeleteFunc(edges, isInherent))
	return o, nil
}

func isInherent(e evidence.Edge) bool { return e.Strength == evidence.Inherent }

// distinct keeps the best edge between each pair, and beside it any inherent one.
func distinct(edges []evidence.Edge) []evidence.Edge {
	rank := func(e *evidence.Edge) int {
		switch {
		case isInherent(*e):
			return 2
		case e.Usage == nil:
			return 1
		}
		return 0
	}
	// Edges are large, so their positions are sorted.
	positions := make([]int, len(edges))
	for i := range positions {
		positions[i] = i
	}
	slices.SortFunc(positions, func(i, j int) int {
		a, b := &edges[i], &edges[j]
		if ends := cmp.Or(a.By.Index-b.By.Index, a.Of.Index-b.Of.Index); ends != 0 {
			return ends
		}
		return cmp.Or(rank(a)-rank(b), int(a.Strength-b.Strength), a.Rank-b.Rank, strings.Compare(a.Field, b.Field))
	})
	out := make([]evidence.Edge, 0, len(edges))
	for _, i := range positions {
		e := edges[i]
		if last := len(out) - 1; last < 0 || out[last].By != e.By || out[last].Of != e.Of || isInherent(out[last]) != isInherent(e) {
			out = append(out, e)
		}
	}
	return out
}

// breakCycles lets the weakest edge of each cycle give way.
func (o *Order) breakCycles(ctx context.Context, edges []evidence.Edge) ([]evidence.Edge, error) {
	ranked := append(o.containment(), edges...)
	slices.SortStableFunc(ranked, func(a, b evidence.Edge) int { return cmp.Or(int(a.Strength-b.Strength), a.Rank-b.Rank) })

	dropped := map[evidence.Edge]bool{}
	for cycle := range graph.New(len(o.resources), Pairs(ranked)).BreakCycles() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		e := ranked[cycle[0]]
		if e.Strength == evidence.Stated {
			return nil, cycleError(ranked, cycle)
		}
		dropped[e] = true
		// A cycle inside a composed XR is for that XR to report.
		if e.Strength == evidence.Firm && e.By.Top() != e.Of.Top() {
			o.Dropped = append(o.Dropped, e)
		}
	}
	return slices.DeleteFunc(edges, func(e evidence.Edge) bool { return dropped[e] }), nil
}

func cycleError(edges []evidence.Edge, cycle []int) error {
	const shown = 20
	path, proofs := []string{edges[cycle[0]].By.String()}, []string{}
	for _, i := range cycle[:min(len(cycle), shown)] {
		path, proofs = append(path, edges[i].Of.String()), append(proofs, text.Line(edges[i].Field))
	}
	if len(cycle) > shown {
		path = append(path, "...")
	}
	return errors.Errorf("the stated order has a cycle, so nothing in it could ever be deleted: %s (from %s)",
		strings.Join(path, " -> "), strings.Join(slices.Compact(proofs), "; "))
}

// containment returns an edge from each composed XR to each of its children,
// whose deletion starts only once the XR's has.
func (o *Order) containment() []evidence.Edge {
	var edges []evidence.Edge
	for _, r := range o.resources {
		if r.Parent != nil {
			edges = append(edges, evidence.Edge{By: r.Parent, Of: r, Field: "composed by " + r.Parent.Key})
		}
	}
	return edges
}

// Graph returns the graph of some edges, followed by those of containment.
func (o *Order) Graph(pairs []graph.Edge) graph.Graph {
	return graph.New(len(o.resources), append(pairs, Pairs(o.containment())...))
}

// Pairs returns the ends of edges, as resource indexes.
func Pairs(edges []evidence.Edge) []graph.Edge {
	pairs := make([]graph.Edge, len(edges))
	for i := range edges {
		pairs[i] = graph.Edge{From: edges[i].By.Index, To: edges[i].Of.Index}
	}
	return pairs
}
