package inventory

import (
	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

func (inv *Inventory) addUsage(e Entry, t usage.Type, namespace string) {
	u := &Usage{Key: e.Key, Observed: e.Observed != nil, Staying: e.Desired != nil && !inv.Deleting}
	if !u.Staying {
		u.Usage = usage.Read(e.Observed, t, namespace)
		inv.Usages = append(inv.Usages, u)
		return
	}
	// What is about to be applied counts, with the selectors that Crossplane has resolved.
	u.Usage = usage.Read(e.Desired, t, namespace)
	seen := usage.Read(e.Observed, t, namespace)
	if u.Of.Name == "" && seen.Of.Name != "" {
		u.Of = seen.Of
	}
	if u.By.Name == "" && seen.By.Name != "" {
		u.By = seen.By
	}
	inv.Usages = append(inv.Usages, u)
}

// linkUsages looks up the ends of each Usage, and fetches the users that have gone out of sight.
func (inv *Inventory) linkUsages() {
	for _, u := range inv.Usages {
		if u.User = inv.findEnd(u, "by", u.By); u.User != nil || u.Staying || !u.By.Complete() {
			continue
		}
		switch body := inv.fetchOne(u.Usage.User()); {
		case body == nil:
		case inv.departing(u, body):
			u.User = inv.add(&Resource{Ref: body.Ref(), Key: body.Annotation(object.AnnotationKey), Place: Dropped, Observed: body, Leaving: true})
		default:
			u.Abandoned = true
		}
	}
	for _, u := range inv.Usages {
		u.Used = inv.findEnd(u, "of", u.Of)
	}
	for _, u := range inv.InnerUsages {
		u.User, u.Used = inv.Find(u.By.ID), inv.Find(u.Of.ID)
	}
}

// departing says whether a user that is out of sight can be expected to go.
// Waiting for one that nothing will delete would never end. It need not look
// deleted yet, since what Crossplane fetches comes from a cache.
func (inv *Inventory) departing(u *Usage, user object.Object) bool {
	switch {
	case user.Ref().ID == inv.XR:
		return false
	case user.Terminating():
		return true
	case user.Controller() == nil:
		// Crossplane takes this label off whatever it deletes, and deletes only what it controls.
		return user.Label(object.LabelComposite) == ""
	case !inv.controls(user):
		return inv.config.Enabled(v1beta1.FeatureNested)
	case user.Label(object.LabelComposite) == "":
		return true
	}
	return u.Body.Label(usage.LabelAbandoned) == "" && !inv.keyHoldsAnotherKind(user.Annotation(object.AnnotationKey), user.Ref().GroupKind)
}

func (inv *Inventory) keyHoldsAnotherKind(key string, gk object.GroupKind) bool {
	e, ok := inv.entry(key)
	return ok && e.Desired != nil && e.Desired.Ref().GroupKind != gk
}

// findEnd returns the resource at one end of a Usage. A selector that is not
// resolved yet counts where only one resource matches it.
func (inv *Inventory) findEnd(u *Usage, end string, ref object.Ref) *Resource {
	if ref.Name != "" || !u.Staying {
		return inv.Find(ref.ID)
	}
	selector := u.Body.Object("spec", end, "resourceSelector")
	if selector == nil {
		return nil
	}
	var match *Resource
	for _, r := range inv.Resources {
		if r.GroupKind != ref.GroupKind || !inv.HasLabels(r.Written(), selector.Object("matchLabels")) {
			continue
		}
		if match != nil {
			return nil
		}
		match = r
	}
	return match
}

// HasLabels says whether a composed resource has these labels, or will once Crossplane has applied it.
func (inv *Inventory) HasLabels(body, want object.Object) bool {
	labels := body.Object("metadata", "labels")
	for name, v := range want {
		got := labels.String(name)
		if got == "" && IsInheritedLabel(name) {
			got = inv.xr.Label(name)
		}
		if got != v.GetStringValue() {
			return false
		}
	}
	return true
}

// IsInheritedLabel says whether Crossplane copies a label from the XR to all that it composes.
func IsInheritedLabel(name string) bool {
	return name == object.LabelComposite || name == object.LabelClaimName || name == object.LabelClaimNamespace
}
