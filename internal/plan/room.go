package plan

import (
	"cmp"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

const (
	// growth is the status that a resource is taken to gain once it is ready.
	growth = 12 << 10
	// framing is what a request spends on a resource, beside its key and body.
	framing = 20
	// conditionSize leaves room in a response for the condition, results and requirements.
	conditionSize = 64 << 10
)

// ObservedSize foresees what a desired resource of some size adds to each request once
// it is observed. It gains owners, labels and a status, and managedFields repeats its
// fields, though not their long values. For our Usages this errs a little on the high side.
func ObservedSize(desired int) int { return desired + min(desired, 4<<10) + 2600 }

// reserve is how much of the room for growth the Usages that protect the most may take
// regardless: about thirty under the default limit, and a few under a small one.
func reserve(limit int) int { return min(limit/8, 16<<10+limit/48) }

// room is the bytes that are left for new Usages.
type room struct {
	// request leaves room for resources to grow, and essential does not.
	request, essential int
	response           int
}

// fit takes out the new Usages that there is no room for. Every step receives
// them, and the first that cannot ends all reconciles, so that not even removing
// resources would help. It keeps those that protect the most.
func fit(in Input, wanted []Usage) {
	isNew := func(u Usage) bool { return u.State == Pending && u.Observed == nil }
	if in.Inventory.Capacity.Response == 0 || !slices.ContainsFunc(wanted, isNew) {
		return
	}
	left := measure(in, wanted)
	all := left
	for i := range wanted {
		if isNew(wanted[i]) {
			all.spend(&wanted[i])
		}
	}
	if all.request >= 0 && all.response >= 0 {
		return
	}

	full := false
	reserved := reserve(in.Config.RequestLimit)
	for _, r := range ranked(in, wanted) {
		u := &wanted[r.index]
		if r.essential && u.State.Composed() {
			reserved -= ObservedSize(u.Size)
		}
		if !isNew(*u) {
			continue
		}
		left.spend(u)
		// None after the first that does not fit, so that what is delayed always keeps what it needs.
		if full = full || left.response < 0 || (left.request < 0 && (!r.essential || reserved < 0 || left.essential < 0)); full {
			u.State, u.Body, u.Foreground = NoRoom, nil, r.finalized
		}
	}
}

func (r *room) spend(u *Usage) {
	size := len(u.Key) + u.Size + framing
	r.request -= ObservedSize(size)
	r.essential -= ObservedSize(size)
	r.response -= size
}

// measure finds the room beside all that the XR has, or is about to have.
func measure(in Input, wanted []Usage) room {
	inv, limit := in.Inventory, in.Config.RequestLimit
	observed, desired, ours := inv.Observed().Size(), inv.Capacity.Passed, 0
	for _, e := range inv.Entries() {
		desired += e.DesiredSize
		switch seen := e.ObservedSize() + framing; {
		case e.Observed == nil:
			observed += ObservedSize(e.DesiredSize)
		case e.Observed.Label(usage.LabelFormat) != "":
			ours += seen
		default:
			observed += seen
		}
	}
	// The first step receives only what is observed, and a step between it and this
	// one what is desired too. An XR that would outgrow such a step without us has none.
	if observed+desired <= limit {
		observed += desired
	}
	left := room{request: limit - observed - ours, essential: limit - observed - ours, response: inv.Capacity.Response - conditionSize - desired - heldSize(inv, wanted)}
	if observed > limit {
		// The steps take more than the input says, or else nothing that we leave out can help.
		left.essential = reserve(limit)
	}
	for _, r := range inv.Resources {
		if r.Place == inventory.Composed && !r.Leaving && mayGrow(r) {
			left.request -= growth
		}
	}
	return left
}

// mayGrow says whether a resource has yet to gain its full status.
func mayGrow(r *inventory.Resource) bool {
	return !r.Observed.Ready() && !catalog.IsBuiltIn(r.Group) && !catalog.IsProviderConfig(r.GroupKind)
}

// heldSize is the most that the response needs for what is observed, but that no earlier step desires.
func heldSize(inv *inventory.Inventory, wanted []Usage) int {
	size, composed := 0, map[string]bool{}
	for i := range wanted {
		if u := &wanted[i]; u.Observed != nil && u.State.Composed() {
			size, composed[u.Key] = size+len(u.Key)+u.Size+framing, true
		}
	}
	for _, e := range inv.Entries() {
		if e.Desired == nil && !composed[e.Key] {
			body, _ := e.Observed.AppliedBy(inv.XR)
			size += len(e.Key) + body.Size() + framing
		}
	}
	return size
}

// A rank is what one wanted Usage protects.
type rank struct {
	index int
	// users counts the paths that end with the Usage: a cluster behind a ProviderConfig has all of that one's users.
	users float64
	// finalized is set where a finalizer keeps the same order, though only in a background delete.
	finalized bool
	essential bool
}

// ranked orders Usages by how much they protect. Each comes before those by its user's users.
func ranked(in Input, wanted []Usage) []rank {
	users := in.Order.Graph(order.Pairs(in.Order.Edges)).PathsTo()
	finalized := in.Order.Finalized()
	protecting := map[*inventory.Resource]int{}
	for _, u := range wanted {
		protecting[u.Edge.Of]++
	}
	ranks := make([]rank, len(wanted))
	for i, u := range wanted {
		r := rank{index: i, users: users[u.Edge.By.Index], finalized: finalized[pairOf(u.Edge.By, u.Edge.Of)]}
		// A few of a VPC's many subnets would protect it little. What leaves is about to be deleted, and in the foreground.
		r.essential = r.users > 1 || (!r.finalized && protecting[u.Edge.Of] == 1) || u.Edge.Of.Leaving
		ranks[i] = r
	}
	// Those that exist have spent the reserve first.
	tier := func(r rank) int {
		switch {
		case wanted[r.index].Observed != nil:
			return 0
		case r.essential:
			return 1
		case !r.finalized:
			return 2
		}
		return 3
	}
	slices.SortStableFunc(ranks, func(a, b rank) int { return cmp.Or(tier(a)-tier(b), cmp.Compare(b.users, a.users)) })
	return ranks
}
