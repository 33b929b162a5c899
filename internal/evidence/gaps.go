package evidence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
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
}

const maxCandidates = 5

type gapKey struct {
	resource *inventory.Resource
	subject  string
}

// anySubject settles every gap of a resource whose author has said what it uses.
const anySubject = ""

// addGap reports what cannot be protected, where this XR's author can settle it.
func (s *scene) addGap(g Gap) {
	if g.Resource.Place == inventory.Composed && !g.Resource.Leaving {
		s.gaps = append(s.gaps, g)
	}
}

// settle closes a gap that other evidence has filled.
func (s *scene) settle(r *inventory.Resource, subject string) {
	if s.settled == nil {
		s.settled = map[gapKey]bool{}
	}
	s.settled[gapKey{r, subject}] = true
}

func (s *scene) unsettledGaps() []Gap {
	gaps := slices.DeleteFunc(s.gaps, func(g Gap) bool {
		return s.denies(g.Resource, g.Subject) || s.settled[gapKey{g.Resource, g.Subject}] || s.settled[gapKey{g.Resource, anySubject}]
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
