package order

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// A Conflict is an edge that gave way, since it would have closed a cycle.
type Conflict struct {
	evidence.Edge

	// Against is set where the cycle passes through an order seen only in observed state, and says what shows it.
	Against string
}

// breakCycles lets the weakest edge of each cycle give way. It returns the edges
// that are left for Usages to keep, and records the rest as constraints.
func (o *Order) breakCycles(ctx context.Context, edges []evidence.Edge) ([]evidence.Edge, error) {
	waits := o.ownership()
	waits = slices.Grow(waits, len(edges))
	for i := range edges {
		// What leaves, or lies in a composed XR, is only ever observed.
		e := &edges[i]
		e.Observed = e.Observed || (isInherent(e) && e.By.Desired == nil)
		waits = append(waits, waitOf(e))
	}
	if slices.Contains(o.moments(momentsOf(waits)).OnCycle(), true) {
		slices.SortStableFunc(waits, byStrength)
		gaveWay := map[wait]bool{}
		for cycle := range o.moments(momentsOf(waits)).BreakCycles() {
			path := o.along(cycle, waits)
			if err := cmp.Or(ctx.Err(), o.giveWay(path)); err != nil {
				return nil, err
			}
			gaveWay[path[0]] = true
		}
		waits = slices.DeleteFunc(waits, func(w wait) bool { return gaveWay[w] })
	}
	kept := make([]evidence.Edge, 0, len(edges))
	for _, w := range waits {
		if isInherent(w.Edge) {
			o.constraints = append(o.constraints, w.moments)
		} else {
			kept = append(kept, *w.Edge)
		}
	}
	return kept, nil
}

// along returns the waits on a cycle of moments, without each deletion's own step from start to end.
func (o *Order) along(cycle []int, waits []wait) []wait {
	var path []wait
	for _, i := range cycle {
		if i >= len(o.resources) {
			path = append(path, waits[i-len(o.resources)])
		}
	}
	return path
}

// byStrength puts the wait that should give way last. Keys play no part, since authors rename them freely.
func byStrength(a, b wait) int {
	if order := cmp.Or(int(a.Strength-b.Strength), cmp.Compare(a.rank(), b.rank())); order != 0 || a.Strength <= evidence.Stated {
		return order
	}
	return cmp.Or(inventory.ByName(a.By, b.By), inventory.ByName(a.Of, b.Of))
}

// rank orders waits of one strength. What is written comes before what is only observed, and may be about to change.
func (w wait) rank() int {
	if w.Observed {
		return math.MaxInt
	}
	return w.Rank
}

// giveWay records that the first edge of a cycle is left out. That is an error only where the user can mend it in the
// function's own rules: without the function, the XR would reconcile whatever its Usages and owners say.
func (o *Order) giveWay(cycle []wait) error {
	c := Conflict{Edge: *cycle[0].Edge}
	if i := slices.IndexFunc(cycle, func(w wait) bool { return w.Observed }); i >= 0 {
		c.Against = cycle[i].Field
	}
	switch {
	case c.Strength == evidence.Stated && c.Evidence != evidence.KindUsages && c.Against == "":
		return cycleError(cycle)
	case c.Strength != evidence.Stated && c.Strength != evidence.Firm:
	case c.By.Top() != c.Of.Top():
		// A cycle inside a composed XR is for that XR to report.
		o.Conflicts = append(o.Conflicts, c)
	}
	return nil
}

func cycleError(cycle []wait) error {
	const shown = 20
	path, proofs := []string{cycle[0].By.String()}, []string{}
	for _, w := range cycle[:min(len(cycle), shown)] {
		path, proofs = append(path, w.Of.String()), append(proofs, text.Line(w.Field))
	}
	if len(cycle) > shown {
		path = append(path, "...")
	}
	return errors.Errorf("the stated order has a cycle, so nothing in it could ever be deleted: %s (from %s)",
		strings.Join(path, " -> "), strings.Join(slices.Compact(proofs), "; "))
}
