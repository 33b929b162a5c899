package stuck

import (
	"fmt"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/status"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// deadlocked judges the node that a cycle starts with. The last hold of the cycle is on what the first waits for.
func deadlocked(cycle []*hold) report.Blocker {
	first, last := cycle[0], cycle[len(cycle)-1]
	b := report.Blocker{Cause: report.Deadlock, Detail: fmt.Sprintf("It waits for %s, which in turn waits for it.", ref(first.until.Item))}
	if i := slices.IndexFunc(cycle, func(h *hold) bool { return h.owns }); i >= 0 {
		owned, owner := cycle[i].held.Item, cycle[i].user
		b.Detail += fmt.Sprintf(" %s is an owner of %s, and the garbage collector keeps what has an owner.", ref(owner), ref(owned))
		b.Advice = []report.Advice{deleteNow(owned, fmt.Sprintf("To keep the order, delete %s yourself", ref(owned)))}
		return b
	}
	if first.usage == nil {
		b.Advice = []report.Advice{describe(first.held.Item), giveUp(first.held.Item, "To break the cycle")}
		return b
	}
	consequence := fmt.Sprintf("This resource then goes first, though %s may need it", ref(first.user))
	if len(cycle) == 2 && last.usage == nil && last.held.Body.Terminating() {
		b.Detail = fmt.Sprintf("%s keeps it for %s, whose deletion cannot finish while it exists.", usageName(first), ref(first.user))
		consequence = "This resource then goes first, as it would have without the Usage"
	}
	b.Advice = removeUsage(first, consequence)
	return b
}

func neverFreed(h *hold) report.Blocker {
	return report.Blocker{
		Cause:  report.Deadlock,
		Detail: fmt.Sprintf("%s keeps it for %s. %s", usageName(h), report.NewRef("", h.usage.User()), h.futile),
		Advice: removeUsage(h, "That deletes nothing else"),
	}
}

func removeUsage(h *hold, consequence string) []report.Advice {
	var advice []report.Advice
	u := h.usage.Item
	if u.Body.Label(object.LabelComposite) != "" {
		advice = append(advice, report.Advice{Text: "Stop the Usage from waiting for its user:", Command: report.Kubectl("label", u.ID, object.LabelComposite+"-")})
	}
	return append(advice, report.Advice{Text: "Delete that Usage. " + consequence + ":", Command: report.Kubectl("delete", u.ID, "--ignore-not-found")})
}

// usageHold returns the hold of a Usage on a node, and says so where no deletion will ever end it.
func (d *diagnosis) usageHold(n *node, u snapshot.Usage) *hold {
	h := &hold{held: n, usage: &u, user: d.snapshot.Find(u.User().ID)}
	composer := u.Item.XR
	switch {
	case catalog.Remade(u.User().ID):
		h.futile = "Kubernetes makes that again whenever it is deleted, and the Usage waits for it by name."
	case !u.Ours || h.user == nil || d.going(h.user) != nil:
	case u.Body.Label(usage.LabelNested) == "" && ownedByAnother(h.user, u):
		h.futile = "That belongs to another XR, which had its name first, and it stays with that XR."
	case composer != nil && composer != n.XR && slices.ContainsFunc(composer.Body().Composes(), func(r object.Ref) bool { return r.ID == n.ID }):
		h.futile = fmt.Sprintf("%s composes that Usage because it desires a resource of the same name, which it never owned. Give it another name first.", report.NewRef("", composer.Ref))
	}
	return h
}

// ownedByAnother goes by labels too, since the collector takes a gone XR out of a Usage's owners.
func ownedByAnother(user *snapshot.Item, u snapshot.Usage) bool {
	differ := func(a, b string) bool { return a != "" && b != "" && a != b }
	return differ(user.Body.Label(object.LabelComposite), u.Body.Label(object.LabelComposite)) ||
		differ(user.Body.Controller().String("uid"), u.Body.Controller().String("uid"))
}

// leftBehind finds the removals that wait for a resource that nothing will delete. Nothing
// is terminating then, since the function holds what is leaving.
func (d *diagnosis) leftBehind(xrs []*snapshot.XR) []report.Blocker {
	var blockers []report.Blocker
	for _, x := range xrs {
		if reason, _ := x.Condition(); reason != status.ReasonRemoving || x.Body().Terminating() {
			continue
		}
		positions := map[*snapshot.Item]int{}
		for _, it := range x.Usages {
			user, used := d.snapshot.Find(it.Usage().User().ID), d.snapshot.Find(it.Usage().Of.ID)
			if user == nil || used == nil || !user.LeftBehind || user.Body.Terminating() {
				continue
			}
			if _, known := positions[user]; !known {
				positions[user] = len(blockers)
				blockers = append(blockers, report.Blocker{
					Ref: ref(user), XR: report.NewRef("", x.Ref), Cause: report.LeftBehind,
					Detail: "Its key went to another kind, so the XR no longer knows of it, and nothing will delete it before the XR.",
					Advice: []report.Advice{describe(user), deleteNow(user, "If it is no longer wanted, delete it")},
				})
			}
			b := &blockers[positions[user]]
			b.Waiting = append(b.Waiting, report.Waiter{Ref: ref(used), For: b.Ref, Usage: it.Name})
		}
	}
	return blockers
}
