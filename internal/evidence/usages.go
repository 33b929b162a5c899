package evidence

import (
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// usages reads the Usages that are edges in themselves: the user's own, and
// those that record what a departing resource used. They cannot be disabled,
// since contradicting one would deadlock.
func usages(s *scene) {
	for _, u := range s.inv.Usages {
		if u.User == nil || u.Used == nil || (!u.Staying && !u.IsRecord()) {
			continue
		}
		e := Edge{By: u.User, Of: u.Used, Strength: Recorded, Field: text.Quote(u.Key)}
		if u.Staying {
			e.Strength = Stated
			s.settle(u.User, anySubject)
		} else if len(u.Used.Children) > 0 && !u.Used.Top().Partial {
			// It stands for an edge to some leaf, and must not outrank an edge from another.
			e.Strength = Presumed
		}
		s.addStated(e)
		if u.Blocks() {
			e.Usage = u
			s.addEdge(e)
		}
	}
	for _, u := range s.inv.InnerUsages {
		if u.User != nil && u.Used != nil {
			s.addEdge(Edge{By: u.User, Of: u.Used, Strength: Inherent, Field: "a Usage in " + u.User.Top().String()})
		}
	}
}

// addStated adds an edge that the user wrote. A composed XR that is deleted in
// the background vanishes before its children, so they stand in for it.
func (s *scene) addStated(e Edge) {
	// The user can no longer correct what a leaving resource says, so it must not be fatal.
	if e.By.Leaving {
		e.Strength = max(e.Strength, Recorded)
	}
	if e.By == e.Of {
		return
	}
	for _, e.By = range e.By.Leaves() {
		s.addEdge(e)
	}
}
