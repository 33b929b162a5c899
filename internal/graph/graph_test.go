package graph

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// closure is the slow and obvious way to find what each node reaches.
func closure(n int, edges []Edge, through func(int) bool) [][]bool {
	reach := make([][]bool, n)
	for v := range reach {
		reach[v] = make([]bool, n)
	}
	for _, e := range edges {
		reach[e.From][e.To] = true
	}
	for k := range n {
		for v := range n {
			for w := range n {
				reach[v][w] = reach[v][w] || (through(k) && reach[v][k] && reach[k][w])
			}
		}
	}
	return reach
}

func all(int) bool { return true }

func random(rng *rand.Rand, n int) []Edge {
	var edges []Edge
	for range rng.IntN(3 * n) {
		if e := (Edge{rng.IntN(n), rng.IntN(n)}); !slices.Contains(edges, e) {
			edges = append(edges, e)
		}
	}
	return edges
}

func FuzzGraph(f *testing.F) {
	for seed := range uint64(120) {
		f.Add(seed, uint8(seed*seed%150))
	}
	f.Fuzz(func(t *testing.T, seed uint64, size uint8) {
		rng, n := rand.New(rand.NewPCG(seed, 0)), int(size)+1
		edges := random(rng, n)
		kept := checkCycles(t, n, edges)
		checkReduction(t, n, kept, all)
		checkReduction(t, n, kept, func(v int) bool { return v%3 > 0 })

		g, reach := New(n, kept), closure(n, kept, all)
		waves := g.Waves()
		for _, e := range kept {
			if waves[e.From] >= waves[e.To] {
				t.Errorf("%v does not go to a later wave", e)
			}
		}
		sources := []int{rng.IntN(n), rng.IntN(n)}
		for v, source := range g.ReachedFrom(sources) {
			if i := slices.IndexFunc(sources, func(s int) bool { return reach[s][v] }); (i < 0 && source != None) || (i >= 0 && source != sources[i]) {
				t.Errorf("%d is reached from %d", v, source)
			}
		}
	})
}

// checkCycles returns the edges that are left once cycles are broken.
func checkCycles(t *testing.T, n int, edges []Edge) []Edge {
	t.Helper()
	reach := closure(n, edges, all)
	for i, cyclic := range New(n, edges).OnCycle() {
		if cyclic != reach[edges[i].To][edges[i].From] {
			t.Errorf("%v: on a cycle is %t", edges[i], cyclic)
		}
	}
	dropped := map[Edge]bool{}
	for cycle := range New(n, edges).BreakCycles() {
		for i, e := range cycle {
			if e > cycle[0] || dropped[edges[e]] || edges[e].To != edges[cycle[(i+1)%len(cycle)]].From {
				t.Errorf("%v is not a cycle of kept edges that starts with its weakest", cycle)
			}
		}
		dropped[edges[cycle[0]]] = true
	}
	kept := slices.DeleteFunc(slices.Clone(edges), func(e Edge) bool { return dropped[e] })
	for v, reached := range closure(n, kept, all) {
		if reached[v] {
			t.Fatalf("%d is still on a cycle", v)
		}
	}
	return kept
}

func checkReduction(t *testing.T, n int, edges []Edge, through func(int) bool) {
	t.Helper()
	reach := closure(n, edges, through)
	var reduced []Edge
	for i, implied := range New(n, edges).Implied(through) {
		e := edges[i]
		if implied != slices.ContainsFunc(edges, func(first Edge) bool { return first.From == e.From && through(first.To) && reach[first.To][e.To] }) {
			t.Errorf("%v: implied is %t", e, implied)
		}
		if !implied {
			reduced = append(reduced, e)
		}
	}
	if !slices.EqualFunc(reach, closure(n, reduced, through), slices.Equal) {
		t.Error("reduction changed reachability")
	}
}
