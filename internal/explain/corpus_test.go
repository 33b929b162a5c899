package explain

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/test/corpus"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func TestEdgesOfALiveXRAreTheFunctionsUsages(t *testing.T) {
	for _, c := range corpus.All() {
		objects, want := cluster(t, c.Case)
		for name, input := range map[string][]harness.Object{"WithXR": objects, "WithoutXR": objects[1:]} {
			t.Run(c.Name+"/"+name, func(t *testing.T) {
				var got harness.Edges
				for _, e := range explained(t, Command{}, documents(t, input)).XRs[0].Edges {
					// The harness lets two nested resources share a key.
					by, _, _ := strings.Cut(e.By, ":")
					of, _, _ := strings.Cut(e.Of, ":")
					got = append(got, by+" -> "+of)
					if e.Usage == "" {
						t.Errorf("the Usage of %s by %s is in the input, but was not found", e.Of, e.By)
					}
				}
				slices.Sort(got)
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("-want, +got:\n%s", diff)
				}
			})
		}
	}
}
