package stuck

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

const (
	// finalizerInUse keeps a ProviderConfig while managed resources name it.
	finalizerInUse = "in-use.crossplane.io"
	// finalizerForeground keeps an owner until what it owns is gone.
	finalizerForeground = "foregroundDeletion"
)

// findHolds finds what keeps a node. Usages refuse only the start of a deletion, and finalizers its end.
func (d *diagnosis) findHolds(n *node) {
	if n.Body.Terminating() {
		d.findFinalizerHolds(n)
		return
	}
	for _, u := range d.snapshot.UsagesOf(n.ID) {
		d.addHold(d.usageHold(n, u))
	}
	for _, owner := range n.Owners {
		// Crossplane deletes what it drops by itself, whoever else owns it.
		if !n.Dropped && owner != container(n.Item) && !slices.Contains(catalog.Finalizers(owner.Body), finalizerForeground) {
			d.addHold(&hold{held: n, user: owner, owns: true})
		}
	}
	if len(n.holds) > 0 || d.snapshot.Live || n.Body.Label(object.LabelInUse) == "" {
		return
	}
	// Its Usages may have been left out of the input. Calling it free would then be wrong.
	for _, e := range d.users[n.ID] {
		if user := d.snapshot.Find(e.By.ID); e.Strength != evidence.Inherent && d.going(user) != nil {
			d.addHold(&hold{held: n, user: user})
		}
	}
}

func (d *diagnosis) findFinalizerHolds(n *node) {
	finalizers := catalog.Finalizers(n.Body)
	for _, e := range d.users[n.ID] {
		user := d.snapshot.Find(e.By.ID)
		configures := e.Evidence == v1beta1.FeatureProviderConfigs && slices.Contains(finalizers, finalizerInUse)
		// A referent's own error comes first: its provider does not wait for the Objects that refer to it.
		controlled := e.Strength == evidence.Inherent && e.Evidence != evidence.KindUsages && !failing(n.Item)
		if user != nil && (configures || controlled) {
			d.addHold(&hold{held: n, user: user})
		}
	}
	for _, owned := range n.Owned {
		waits := slices.Contains(finalizers, finalizerForeground) || (owned.XR != nil && owned.XR.Item == n.Item)
		// A Usage goes once its user has, and a ProviderConfigUsage once its owner has.
		if waits && !owned.IsUsage() && !catalog.IsProviderConfigUsage(owned.GroupKind) && d.going(owned) != nil {
			d.addHold(&hold{held: n, user: owned})
		}
		// A Usage that will never go is blamed on what it protects, unless that has gone.
		if waits && owned.IsUsage() && d.going(d.snapshot.Find(owned.Usage().Of.ID)) == nil {
			if h := d.usageHold(n, owned.Usage()); h.futile != "" {
				d.addHold(h)
			}
		}
	}
}

func (d *diagnosis) addHold(h *hold) {
	h.held.holds = append(h.held.holds, h)
	// What a composed XR contains goes once that XR does.
	for it := h.user; it != nil && h.until == nil && h.futile == ""; it = container(it) {
		h.until = d.going(it)
	}
	if h.until != nil {
		h.until.waiters = append(h.until.waiters, h)
	}
}

func container(it *snapshot.Item) *snapshot.Item {
	if it.XR == nil {
		return nil
	}
	return it.XR.Item
}
