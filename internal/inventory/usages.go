package inventory

import (
	"cmp"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// An Effect is what an observed Usage does now.
type Effect int

// Effects.
const (
	// Starting Usages are not ready yet.
	Starting Effect = iota
	// Blocking Usages refuse deletes, and will go on doing so.
	Blocking
	// Lapsed Usages stay ready, but what they protect has lost the label without
	// which they block nothing. It was made anew, or another Usage took it along.
	Lapsed
	// Going Usages have been let go, and do not wait for their user.
	Going
	// Defunct Usages were wanted again too late: they have stopped blocking, yet
	// would wait for their user for ever. They must go, and come anew.
	Defunct
)

// A Usage is a Usage that the XR composes, with its ends looked up.
type Usage struct {
	// Usage is the observed Usage, or else the desired one.
	usage.Usage

	Key      string
	Observed bool
	Effect   Effect
	// Staying Usages are desired by an earlier step. Ours never are.
	Staying bool
	// Abandoned is set where the user exists, but nothing is going to delete it.
	Abandoned bool
	// User and Used are nil where that end is gone, out of sight or outside.
	User, Used *Resource
}

// Blocks says whether the Usage can refuse deletes of Used. One that names the
// wrong scope cannot.
func (u *Usage) Blocks() bool { return u.Used != nil && u.Used.Namespace == u.Of.Namespace }

// IsRecord says whether the Usage is the only sure trace of its edge: its user
// is on its way out, or one end is in a composed XR that cannot be seen whole.
func (u *Usage) IsRecord() bool {
	if u.Staying || u.User == nil || !u.User.Exists() {
		return false
	}
	return u.User.Leaving || u.User.Top().Partial || (u.Used != nil && u.Used.Top().Partial)
}

func (u *Usage) effect() Effect {
	unlabelled := u.Used != nil && u.Used.Observed != nil && u.Used.Observed.Label(object.LabelInUse) == ""
	switch terminating := u.Body.Terminating(); {
	case terminating && unlabelled:
		return Defunct
	case terminating && u.Body.LetGo():
		return Going
	case terminating:
		return Blocking
	case unlabelled && u.HasLabelled():
		return Lapsed
	case u.Ready():
		return Blocking
	}
	return Starting
}

func (inv *Loader) addUsage(e Entry, t usage.Type, namespace string) {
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
func (inv *Loader) linkUsages() {
	for _, u := range inv.Usages {
		if u.User = inv.findEnd(u, "by", u.By); u.User != nil || u.Staying || !u.By.Complete() {
			continue
		}
		user := u.Usage.User()
		if u.Abandoned = slices.ContainsFunc(inv.Abandoned, func(r *Resource) bool { return r.ID == user.ID }); u.Abandoned {
			continue
		}
		switch body := inv.fetchOne(user); {
		case body == nil:
		case inv.departing(u, body):
			u.User = inv.add(&Resource{Ref: body.Ref(), Key: body.Annotation(object.AnnotationKey), Place: Dropped, Observed: body, Leaving: true})
		default:
			u.Abandoned = true
		}
	}
	for _, u := range inv.Usages {
		u.Used = inv.findEnd(u, "of", u.Of)
		u.Effect = u.effect()
	}
	for _, u := range inv.InnerUsages {
		u.User, u.Used = inv.Find(u.By.ID), inv.Find(u.Of.ID)
	}
}

// departing says whether a user that is out of sight can be expected to go.
// Waiting for one that nothing will delete would never end. It need not look
// deleted yet, since what Crossplane fetches comes from a cache.
func (inv *Loader) departing(u *Usage, user object.Object) bool {
	switch {
	case user.Ref().ID == inv.XR:
		return false
	case user.Terminating():
		return true
	case user.Annotation(object.AnnotationKey) == "":
		// No XR composed it, or it has been made again by something else.
		return false
	case user.LetGo():
		return true
	case !inv.controls(user):
		return inv.mayBeNested(u, user)
	}
	return u.Body.Label(usage.LabelAbandoned) == "" && !inv.keyHoldsAnotherKind(user.Annotation(object.AnnotationKey), user.Ref().GroupKind)
}

// mayBeNested says whether a user may be the child of a composed XR that has gone before it.
func (inv *Loader) mayBeNested(u *Usage, user object.Object) bool {
	sameRoot := user.Label(object.LabelComposite) == cmp.Or(inv.xr.Label(object.LabelComposite), inv.XR.Name)
	return inv.config.Enabled(v1beta1.FeatureNested) && user.Controller() != nil && sameRoot && (!u.Ours || u.Body.Label(usage.LabelNested) != "")
}

func (inv *Loader) keyHoldsAnotherKind(key string, gk object.GroupKind) bool {
	e, ok := inv.entry(key)
	return ok && e.Desired != nil && e.Desired.Ref().GroupKind != gk
}

// findEnd returns the resource at one end of a Usage. A selector that is not
// resolved yet counts where only one resource matches it.
func (inv *Loader) findEnd(u *Usage, end string, ref object.Ref) *Resource {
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
