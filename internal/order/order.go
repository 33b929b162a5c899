// Package order turns the edges that the evidence found into one order that
// Usages can keep: without repeats, without cycles, and across composed XRs.
package order

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// An Order says which resources must be gone before which.
type Order struct {
	// Edges have no cycle, even through what other controllers wait for. They are sorted by their ends.
	Edges []evidence.Edge
	// Conflicts has the stated and firm edges that gave way in a cycle.
	Conflicts []Conflict
	// Bypassed has one edge for each pinned resource that lost any.
	Bypassed []evidence.Edge

	resources []*inventory.Resource
	// constraints are what other controllers wait for, as edges between moments.
	constraints []graph.Edge
}

// Resolve makes an Order. A rule that closes a cycle with what is written is an error.
func Resolve(ctx context.Context, resources []*inventory.Resource, found []evidence.Edge) (Order, error) {
	o := Order{resources: resources}
	edges, err := o.breakCycles(ctx, distinct(o.bypassPinned(found)))
	if err != nil {
		return Order{}, err
	}
	if o.Edges = o.acrossXRs(edges); !slices.IsSortedFunc(o.Edges, byEnds) {
		slices.SortFunc(o.Edges, byEnds)
	}
	return o, nil
}

func isInherent(e *evidence.Edge) bool { return e.Strength == evidence.Inherent }

func byEnds(a, b evidence.Edge) int { return cmp.Or(a.By.Index-b.By.Index, a.Of.Index-b.Of.Index) }

// Has says whether there is an edge between two resources.
func (o *Order) Has(by, of *inventory.Resource) bool {
	_, found := slices.BinarySearchFunc(o.Edges, evidence.Edge{By: by, Of: of}, byEnds)
	return found
}

// distinct keeps the best edge between each pair, and beside it any inherent one.
func distinct(edges []evidence.Edge) []evidence.Edge {
	rank := func(e *evidence.Edge) int {
		switch {
		case isInherent(e):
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
		return cmp.Or(rank(a)-rank(b), int(a.Strength-b.Strength), a.Rank-b.Rank, strings.Compare(a.Field, b.Field), strings.Compare(a.Why, b.Why))
	})
	out := make([]evidence.Edge, 0, len(edges))
	for _, i := range positions {
		e := &edges[i]
		if last := len(out) - 1; last < 0 || out[last].By != e.By || out[last].Of != e.Of || isInherent(&out[last]) != isInherent(e) {
			out = append(out, *e)
		}
	}
	return out
}

// Graph returns the graph of some edges, followed by one from each composed XR
// to each of its children, whose deletion starts only once the XR's has.
func (o *Order) Graph(pairs []graph.Edge) graph.Graph {
	for _, r := range o.resources {
		if r.Parent != nil {
			pairs = append(pairs, graph.Edge{From: r.Parent.Index, To: r.Index})
		}
	}
	return graph.New(len(o.resources), pairs)
}

// Paths answers whether an order is implied. It remembers each search.
type Paths struct {
	graph   graph.Graph
	reached map[*inventory.Resource][]int
}

// Paths returns the paths of the order's edges.
func (o *Order) Paths() *Paths {
	return &Paths{graph: o.Graph(Pairs(o.Edges)), reached: map[*inventory.Resource][]int{}}
}

// Implies says whether of waits for by. A composed XR vanishes before its
// children, so as a user it counts only where they all do.
func (p *Paths) Implies(by, of *inventory.Resource) bool {
	if len(by.Children) > 0 {
		return !slices.ContainsFunc(by.Children, func(c *inventory.Resource) bool { return c != of && !p.Implies(c, of) })
	}
	if p.reached[by] == nil {
		p.reached[by] = p.graph.ReachedFrom([]int{by.Index})
	}
	return p.reached[by][of.Index] != graph.None
}

// Pairs returns the ends of edges, as resource indexes.
func Pairs(edges []evidence.Edge) []graph.Edge {
	pairs := make([]graph.Edge, len(edges))
	for i := range edges {
		pairs[i] = graph.Edge{From: edges[i].By.Index, To: edges[i].Of.Index}
	}
	return pairs
}
