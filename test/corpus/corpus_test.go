package corpus

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

var update = flag.Bool("update", false, "rewrite testdata/usages.txt") //nolint:gochecknoglobals // Flags are global.

func settle(t *testing.T, c Composition) (harness.Edges, harness.Result) {
	t.Helper()
	r, err := c.Settle(t.Context())
	if err != nil {
		t.Fatalf("%s: %v", c.Name, err)
	}
	return c.Edges(r), r
}

func TestEveryVisiblePairIsFoundAndNoneReversed(t *testing.T) {
	for _, release := range []harness.Release{harness.V20, harness.V24} {
		found := map[string]int{}
		for _, c := range All() {
			c.Release = release
			edges, _ := settle(t, c)
			for _, p := range c.Order {
				switch {
				case edges.Leads(p.Then, p.First):
					t.Errorf("%s: %s -> %s is reversed", c.Name, p.First, p.Then)
				case p.Evidence == "invisible":
				case edges.Leads(p.First, p.Then):
					found[p.From]++
				default:
					t.Errorf("%s: %s -> %s (%s) is not found", c.Name, p.First, p.Then, p.Evidence)
				}
			}
		}
		if diff := cmp.Diff(map[string]int{"author": 55, "model": 16, "provider": 64}, found); diff != "" {
			t.Errorf("pairs found: -want, +got:\n%s", diff)
		}
	}
}

func TestAtMostOneAndAHalfUsagesForEachResource(t *testing.T) {
	var usages, resources int
	for _, c := range All() {
		edges, _ := settle(t, c)
		usages += len(edges)
		resources += len(c.Desired)
	}
	t.Logf("%d Usages for %d resources, nested ones not counted", usages, resources)
	if 2*usages > 3*resources {
		t.Errorf("%d Usages are too many for %d resources", usages, resources)
	}
}

// Every line of usages.txt has been read for whether it is true, so a change to it needs the same.
func TestUsagesAreThoseThatWereRead(t *testing.T) {
	var got strings.Builder
	for _, c := range All() {
		edges, r := settle(t, c)
		fmt.Fprintf(&got, "# %s\n# %s\n", c.Name, r.Condition())
		for _, e := range edges {
			if !slices.ContainsFunc(c.Order, func(p Pair) bool { return e == p.First+" -> "+p.Then }) {
				e += " (not listed)"
			}
			fmt.Fprintln(&got, e)
		}
	}
	const path = "testdata/usages.txt"
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), got.String()); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}
