package graph

import (
	"iter"
	"slices"
)

// OnCycle says, for each edge, whether it lies on a cycle.
func (g Graph) OnCycle() []bool {
	t := tarjan{Graph: g, visit: make([]int, g.size()), low: make([]int, g.size()), component: make([]int, g.size())}
	for v := range g.size() {
		if t.visit[v] == 0 {
			t.search(v)
		}
	}
	cyclic := make([]bool, len(g.edges))
	for i, e := range g.edges {
		cyclic[i] = t.component[e.From] == t.component[e.To]
	}
	return cyclic
}

// tarjan finds strongly connected components. Zero means "not yet" throughout.
type tarjan struct {
	Graph

	visit, low, component, stack []int
	clock                        int
}

func (t *tarjan) search(v int) {
	t.clock++
	t.visit[v], t.low[v] = t.clock, t.clock
	base := len(t.stack)
	t.stack = append(t.stack, v)
	for _, i := range t.from(v) {
		w := t.edges[i].To
		if t.visit[w] == 0 {
			t.search(w)
		}
		if t.component[w] == 0 {
			t.low[v] = min(t.low[v], t.low[w])
		}
	}
	if t.low[v] == t.visit[v] {
		for _, w := range t.stack[base:] {
			t.component[w] = t.visit[v]
		}
		t.stack = t.stack[:base]
	}
}

// BreakCycles takes the edges in the order given, strongest first, and yields
// each one that would close a cycle with those kept so far. The cycle is a list
// of edge indexes, which starts with the edge to drop.
func (g Graph) BreakCycles() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		cyclic := g.OnCycle()
		if !slices.Contains(cyclic, true) {
			return
		}
		kept := growing{edges: g.edges, out: make([][]int, g.size()), seen: make([]int, g.size()), via: make([]int, g.size())}
		for i, e := range g.edges {
			if !cyclic[i] {
				continue
			}
			path, closes := kept.path(e.To, e.From)
			if !closes {
				kept.out[e.From] = append(kept.out[e.From], i)
			} else if !yield(append([]int{i}, path...)) {
				return
			}
		}
	}
}

// growing is a graph that gains edges between searches.
type growing struct {
	edges     []Edge
	out       [][]int
	seen, via []int
	queue     []int
	searches  int
}

// path returns the edges of a shortest path, if there is one.
func (g *growing) path(from, to int) ([]int, bool) {
	g.searches++
	g.seen[from] = g.searches
	g.queue = append(g.queue[:0], from)
	for next := 0; next < len(g.queue) && g.seen[to] != g.searches; next++ {
		for _, i := range g.out[g.queue[next]] {
			if w := g.edges[i].To; g.seen[w] != g.searches {
				g.seen[w], g.via[w] = g.searches, i
				g.queue = append(g.queue, w)
			}
		}
	}
	if g.seen[to] != g.searches {
		return nil, false
	}
	var path []int
	for v := to; v != from; v = g.edges[g.via[v]].From {
		path = append(path, g.via[v])
	}
	slices.Reverse(path)
	return path, true
}
