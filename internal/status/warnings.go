package status

import (
	"fmt"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// maxWarnings keeps a large migration from flooding the XR's events, which Kubernetes would then drop.
const maxWarnings = 20

// A Warning becomes an event on the XR.
type Warning struct{ Reason, Message string }

// Warnings reports what the condition would forget as soon as Crossplane does.
func Warnings(a *analysis.Analysis) []Warning {
	var warnings []Warning
	for _, message := range report(abandoned(a.Inventory)) {
		warnings = append(warnings, Warning{"AbandonedResource", message})
	}
	lost := lostOrders(a)
	for _, u := range lost[:min(len(lost), maxWarnings)] {
		warnings = append(warnings, Warning{"OrderLost", fmt.Sprintf(
			"The Usage %s has left the Composition, and nothing else keeps %s until %s is gone; to keep that order, add this to the step's rules: %s",
			text.Quote(u.Key), u.Used, u.User, config.FormatRule(config.Uses(u.User.Top().Key, u.Used.Top().Key)))})
	}
	if len(lost) > maxWarnings {
		warnings = append(warnings, Warning{"OrderLost", fmt.Sprintf(
			"The orders of %d more Usages are lost too; function-deletion-order audit lists the rules for all", len(lost)-maxWarnings)})
	}
	return warnings
}

// lostOrders returns the author's own Usages that are leaving, between resources that stay, where our order does not imply theirs.
func lostOrders(a *analysis.Analysis) []*inventory.Usage {
	stays := func(r *inventory.Resource) bool { return r != nil && !r.Leaving }
	var lost []*inventory.Usage
	for _, u := range a.Plan.Usages {
		if o := u.Observed; u.State.Obsolete() && !o.Ours && stays(o.User) && stays(o.Used) && o.User.Top() != o.Used.Top() {
			lost = append(lost, o)
		}
	}
	if len(lost) == 0 || a.Inventory.Incomplete {
		return nil
	}
	paths := a.Order.Paths()
	return slices.DeleteFunc(lost, func(u *inventory.Usage) bool { return paths.Implies(u.User, u.Used) })
}
