package audit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
)

// judge gives each pair its verdict.
func (t *target) judge() {
	w := newWalker(t.base)
	inherent := walkerOf(slices.DeleteFunc(slices.Clone(t.base.Findings.Edges), func(e evidence.Edge) bool { return e.Strength != evidence.Inherent }))
	for _, p := range t.pairs() {
		by, of := t.base.Inventory.Find(p.by), t.base.Inventory.Find(p.of)
		p.XR, p.Verdict = t.ref(), Missing
		if by == nil || of == nil {
			p.By, p.Of = p.by.Kind+"/"+p.by.Name, p.of.Kind+"/"+p.of.Name
			continue
		}
		p.By, p.Of = by.Key, of.Key
		forwards, backwards := w.path(by, of), w.pathInto(of, by)
		if backwards == nil {
			backwards = inherent.path(of, by)
		}
		switch {
		case w.Implies(by, of):
			p.found(Inferred, forwards)
		case backwards != nil:
			p.found(Reversed, backwards)
		case forwards != nil:
			p.Detail = "only some of its resources do, such as " + report.Name(forwards[0].Of.Key)
		}
	}
}

func (p *pair) found(v Verdict, path []evidence.Edge) {
	p.Verdict, p.Path = v, []string{path[0].By.Key}
	var proofs []string
	for _, e := range path {
		p.Path = append(p.Path, e.Of.Key)
		if e.Of.Parent != e.By {
			proofs = append(proofs, strings.TrimPrefix(e.Why+": "+report.NewEdge(e).Proof(), ": "))
		}
	}
	p.Detail = cmp.Or(strings.Join(slices.Compact(proofs), "; "), "the one composes the other")
}

// A walker finds paths in an order. A composed XR leads to its children, whose deletion starts only once its own has.
type walker struct {
	// Paths decides whether an order holds, as it does for the function's own warning.
	*order.Paths

	from map[*inventory.Resource][]evidence.Edge
	// via has, for each start, the edge by which each resource is first reached.
	via map[*inventory.Resource]map[*inventory.Resource]*evidence.Edge
}

func newWalker(a *analysis.Analysis) walker {
	edges := slices.Clone(a.Order.Edges)
	for _, r := range a.Inventory.Resources {
		if r.Parent != nil {
			edges = append(edges, evidence.Edge{By: r.Parent, Of: r})
		}
	}
	w := walkerOf(edges)
	w.Paths = a.Order.Paths()
	return w
}

func walkerOf(edges []evidence.Edge) walker {
	w := walker{from: map[*inventory.Resource][]evidence.Edge{}, via: map[*inventory.Resource]map[*inventory.Resource]*evidence.Edge{}}
	for _, e := range edges {
		w.from[e.By] = append(w.from[e.By], e)
	}
	return w
}

// pathInto returns a path to a resource or to anything inside it, or nil.
func (w walker) pathInto(from, to *inventory.Resource) []evidence.Edge {
	path := w.path(from, to)
	for i := 0; path == nil && i < len(to.Children); i++ {
		path = w.pathInto(from, to.Children[i])
	}
	return path
}

// path returns a shortest path, or nil.
func (w walker) path(from, to *inventory.Resource) []evidence.Edge {
	via := w.via[from]
	if via == nil {
		via = map[*inventory.Resource]*evidence.Edge{}
		w.via[from] = via
		for queue := []*inventory.Resource{from}; len(queue) > 0; queue = queue[1:] {
			for i, e := range w.from[queue[0]] {
				if via[e.Of] == nil && e.Of != from {
					via[e.Of], queue = &w.from[queue[0]][i], append(queue, e.Of)
				}
			}
		}
	}
	var path []evidence.Edge
	for e := via[to]; e != nil; e = via[e.By] {
		path = append(path, *e)
	}
	slices.Reverse(path)
	return path
}
