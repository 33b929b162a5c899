// Package graph has the algorithms on directed graphs: cycles, transitive
// reduction, reachability and waves. Nodes are the integers from 0 to n-1.
package graph

// An Edge says that From must be gone before To.
type Edge struct{ From, To int }

// A Graph is a fixed set of nodes and edges.
type Graph struct {
	edges []Edge
	// The edges from node v are out[start[v]:start[v+1]], as indexes into edges.
	start, out []int
}

// New returns the graph of n nodes with these edges.
func New(n int, edges []Edge) Graph {
	g := Graph{edges: edges, start: make([]int, n+2), out: make([]int, len(edges))}
	for _, e := range edges {
		g.start[e.From+2]++
	}
	for v := range n {
		g.start[v+2] += g.start[v+1]
	}
	for i, e := range edges {
		g.out[g.start[e.From+1]] = i
		g.start[e.From+1]++
	}
	g.start = g.start[:n+1]
	return g
}

func (g Graph) size() int { return len(g.start) - 1 }

func (g Graph) from(v int) []int { return g.out[g.start[v]:g.start[v+1]] }

// None stands for no node.
const None = -1

// ReachedFrom returns, for each node, the first of the sources that has a path
// of one or more edges to it, or None.
func (g Graph) ReachedFrom(sources []int) []int {
	reached := make([]int, g.size())
	for v := range reached {
		reached[v] = None
	}
	var stack []int
	for _, source := range sources {
		for stack = append(stack, source); len(stack) > 0; {
			v := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, i := range g.from(v) {
				if w := g.edges[i].To; reached[w] == None {
					reached[w] = source
					stack = append(stack, w)
				}
			}
		}
	}
	return reached
}

// sorted returns the nodes of an acyclic graph, each before all that it leads to.
func (g Graph) sorted() []int {
	waiting := make([]int, g.size())
	for _, e := range g.edges {
		waiting[e.To]++
	}
	order := make([]int, 0, g.size())
	for v, count := range waiting {
		if count == 0 {
			order = append(order, v)
		}
	}
	for next := 0; next < len(order); next++ {
		for _, i := range g.from(order[next]) {
			w := g.edges[i].To
			if waiting[w]--; waiting[w] == 0 {
				order = append(order, w)
			}
		}
	}
	return order
}

// Waves returns, for each node of an acyclic graph, the length of the longest
// path that ends in it. Nodes of wave 0 wait for nothing.
func (g Graph) Waves() []int {
	wave := make([]int, g.size())
	for _, v := range g.sorted() {
		for _, i := range g.from(v) {
			w := g.edges[i].To
			wave[w] = max(wave[w], wave[v]+1)
		}
	}
	return wave
}

// PathsTo returns, for each node of an acyclic graph, how many paths end in it, the empty one included.
func (g Graph) PathsTo() []float64 {
	paths := make([]float64, g.size())
	for _, v := range g.sorted() {
		paths[v]++
		for _, i := range g.from(v) {
			paths[g.edges[i].To] += paths[v]
		}
	}
	return paths
}
