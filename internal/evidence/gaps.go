package evidence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Gap is something that a resource needs and that cannot be protected.
type Gap struct {
	Resource *inventory.Resource
	// Problem completes a sentence that starts with the resource.
	Problem string
	// Subject is what an ignores expression must match to settle the gap.
	Subject string
	// Candidates are the first few resources that might be meant.
	Candidates []*inventory.Resource
	// Remedy is a whole clause. Where there is none, saying what the resource uses settles the gap.
	Remedy string
}

const maxCandidates = 5

func tooManyEdges(r *inventory.Resource) Gap {
	return Gap{Resource: r.Top(), Subject: "Edges", Problem: fmt.Sprintf("has uses past the limit of %d edges", MaxEdges), Remedy: "split the XR, or disable the evidence that finds so many"}
}

func tooDeep(ix *index.Index) []Gap {
	var gaps []Gap
	for _, r := range ix.TooDeep {
		gaps = append(gaps, Gap{Resource: r, Subject: "DeepFields", Problem: fmt.Sprintf("has fields nested deeper than the limit of %d levels, which were not read", object.MaxDepth)})
	}
	return gaps
}

// unsettled returns, in order, the gaps that this XR's author can settle and has not.
func (s *stated) unsettled(gaps []Gap) []Gap {
	gaps = slices.DeleteFunc(gaps, func(g Gap) bool {
		r := g.Resource
		if g.Remedy != "" && len(g.Candidates) > 0 && s.denies(r, g.Candidates[0].Top().Key) {
			return true
		}
		return r.Place != inventory.Composed || r.Leaving || s.denies(r, g.Subject) || (g.Remedy == "" && s.explained[r])
	})
	order := func(a, b Gap) int {
		return cmp.Or(a.Resource.Index-b.Resource.Index, strings.Compare(a.Subject, b.Subject), strings.Compare(a.Problem, b.Problem))
	}
	slices.SortFunc(gaps, func(a, b Gap) int {
		// Fields are read in no fixed order, and two may differ only in their candidates.
		return cmp.Or(order(a, b), slices.CompareFunc(a.Candidates, b.Candidates, func(x, y *inventory.Resource) int { return x.Index - y.Index }))
	})
	return slices.CompactFunc(gaps, func(a, b Gap) bool { return order(a, b) == 0 })
}
