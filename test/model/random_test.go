package model

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"
)

//nolint:gochecknoglobals // Flags must exist before the tests start.
var (
	seeds = flag.Uint64("seeds", 0, "how many random histories to play, if not the usual few")
	first = flag.Uint64("first", 1, "the seed of the first random history")
)

func TestRandomHistories(t *testing.T) {
	t.Parallel()
	count := *seeds
	switch {
	case count > 0:
	case testing.Short():
		count = 200
	default:
		count = 1000
	}
	fn := deletionOrder(t.Context())
	failing := map[string][]uint64{}
	for seed := *first; seed < *first+count; seed++ {
		w := newWorld(seed, fn)
		if w.playRandom(); len(w.faults) > 0 {
			failing[w.faults[0].format] = append(failing[w.faults[0].format], seed)
		}
	}
	for _, sort := range slices.Sorted(maps.Keys(failing)) {
		found := failing[sort]
		var histories []string
		for _, seed := range found[:min(len(found), 50)] {
			histories = append(histories, retell(seed, fn, (*world).playRandom))
		}
		shortest := slices.MinFunc(histories, func(a, b string) int { return strings.Count(a, "\n") - strings.Count(b, "\n") })
		t.Errorf("%d of %d histories end in the same way, among them %v. The shortest:\n%s", len(found), count, found[:min(len(found), 10)], shortest)
	}
}
