package graph

import "slices"

// Implied says, for each edge of an acyclic graph, whether a longer path joins
// its ends. Only nodes that through accepts may lie inside such a path.
func (g Graph) Implied(through func(node int) bool) []bool {
	implied := make([]bool, len(g.edges))

	// Only a node with two edges into it can end an implied edge, so only
	// those get a bit. Chains and trees need none.
	entries := make([]int, g.size())
	bit := make([]int, g.size())
	bits := 0
	for _, e := range g.edges {
		if entries[e.To]++; entries[e.To] == 2 {
			bit[e.To] = bits
			bits++
		}
	}
	if bits == 0 {
		return implied
	}

	reach := make([]bitset, g.size())
	distant := newBitset(bits)
	for _, v := range slices.Backward(g.sorted()) {
		clear(distant)
		for _, i := range g.from(v) {
			distant.merge(reach[g.edges[i].To])
		}
		for _, i := range g.from(v) {
			w := g.edges[i].To
			implied[i] = entries[w] > 1 && distant.has(bit[w])
		}
		if entries[v] == 0 || len(g.from(v)) == 0 || !through(v) {
			continue
		}
		reach[v] = slices.Clone(distant)
		for _, i := range g.from(v) {
			if w := g.edges[i].To; entries[w] > 1 {
				reach[v].add(bit[w])
			}
		}
	}
	return implied
}

type bitset []uint64

func newBitset(bits int) bitset { return make(bitset, (bits+63)/64) }

func (b bitset) add(i int) { b[i/64] |= 1 << (i % 64) }

func (b bitset) has(i int) bool { return b[i/64]&(1<<(i%64)) != 0 }

func (b bitset) merge(other bitset) {
	for i, word := range other {
		b[i] |= word
	}
}
