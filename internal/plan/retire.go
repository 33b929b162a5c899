package plan

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// A retirement holds what the state of every obsolete Usage depends on.
type retirement struct {
	Input

	contested contested
	// records has the obsolete Usages that are edges themselves.
	records map[*inventory.Usage]bool
	// making is set while a wanted Usage between existing resources is not in effect.
	// Which new Usage replaces which old one is hard to tell, so all wait for all.
	making   bool
	deferred bool
	// paths is set where some Usage has no room.
	paths *order.Paths
}

// retire lets each observed Usage that nothing wants go, once that is safe.
func retire(in Input, edges []evidence.Edge, wanted []Usage, obsolete []*inventory.Usage, c contested) []Usage {
	if len(obsolete) == 0 {
		return nil
	}
	r := retirement{Input: in, contested: c, records: map[*inventory.Usage]bool{}}
	r.making = slices.ContainsFunc(wanted, func(u Usage) bool { return u.State == Pending && u.Edge.By.Exists() && u.Edge.Of.Exists() })
	r.deferred = slices.ContainsFunc(wanted, func(u Usage) bool { return u.State == Deferred })
	if slices.ContainsFunc(wanted, func(u Usage) bool { return u.State == NoRoom }) {
		r.paths = in.Order.Paths()
	}
	for i := range edges {
		if u := edges[i].Usage; u != nil && !u.Staying && !in.Config.Report {
			r.records[u] = true
			r.making = r.making || (u.Effect != inventory.Blocking && u.Effect != inventory.Defunct && !in.Inventory.Deleting)
		}
	}

	writer := usage.NewWriter()
	usages := make([]Usage, len(obsolete))
	for i, u := range obsolete {
		if usages[i] = (Usage{State: r.stateOf(u), Key: u.Key, Observed: u}); usages[i].State.Kept() {
			usages[i].Body = writer.Keep(u.Usage, usage.Marks{Abandoned: u.Abandoned, Lapsed: u.Effect == inventory.Lapsed})
			usages[i].Size = usages[i].Body.Size()
		}
	}
	return usages
}

// stateOf returns the first reason to keep a Usage, or Retired.
func (r *retirement) stateOf(u *inventory.Usage) State {
	harmful := r.harmful(u)
	switch {
	case r.records[u], !harmful && u.IsRecord() && u.Used == nil && !r.Config.Report:
		// A record whose other end is out of sight is no edge, but may still protect it.
		return KeptAsRecord
	case r.Inventory.Incomplete, !harmful && r.making, !harmful && r.deferred && !r.contested.has(u.User, u.Used):
		// Only those that stand in a deferred Usage's way go before it.
		return KeptUntilReplaced
	case !harmful && r.paths != nil && u.User != nil && u.Blocks() && !r.Removal.free(u.Used) && r.paths.Implies(u.User, u.Used):
		return KeptForLackOfRoom
	case u.Replays():
		return KeptToStopReplay
	case u.Used != nil && (u.Used.Leaving || r.Removal.replaced[u.Used]) && !u.Findable():
		return KeptToLabel
	}
	return Retired
}

// harmful says whether a Usage could wedge this XR, or block another's. It does not wait to be replaced.
func (r *retirement) harmful(u *inventory.Usage) bool {
	return r.contested.deadlocked[u] || (u.User != nil && u.User.Pin != inventory.Unpinned) || (u.Used != nil && u.Used.Pin == inventory.Foreign)
}
