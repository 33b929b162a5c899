package inventory

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// MaxNesting is how many levels of composed XRs are opened. Each takes one of
// Crossplane's five rounds of requirements, and what they reveal takes another.
const MaxNesting = 3

type servedKind struct{ apiVersion, kind string }

// childSize is what a fetched resource is taken to add to a request.
const childSize = 5 << 10

// addNested fetches the children of composed XRs, a level at a time.
func (inv *Loader) addNested() {
	room := MaxResources - len(inv.Resources)
	if inv.Capacity.Request > 0 {
		// A request that this function cannot receive would fail every reconcile.
		room = min(room, inv.Capacity.Request/childSize-len(inv.entries))
	}
	served := sync.OnceValue(inv.servedKinds)
	level := inv.Resources
	for depth := 0; len(level) > 0; depth++ {
		start := len(inv.Resources)
		for _, parent := range level {
			refs := parent.Observed.Composes()
			listed := len(refs)
			refs = slices.DeleteFunc(refs, isOurUsage)
			parent.OrdersItself = len(refs) < listed
			switch {
			case len(refs) == 0:
			case depth == MaxNesting:
				parent.View, refs = TooDeep, nil
			case len(refs) > room:
				parent.View, parent.Top().Partial, refs = TooLarge, true, nil
			case failing(parent.Observed):
				// An XR lists a child before it applies it, so a failing XR may list a kind that is not served.
				listed = len(refs)
				if refs = slices.DeleteFunc(refs, func(ref object.Ref) bool { return !served()[servedKind{ref.APIVersion, ref.Kind}] }); len(refs) < listed {
					parent.View, parent.Top().Partial = Failing, true
				}
			}
			room -= len(refs)
			for _, ref := range refs {
				inv.addChild(parent, ref)
			}
		}
		level = inv.Resources[start:]
	}
}

func isOurUsage(ref object.Ref) bool {
	_, isUsage := usage.TypeOf(ref.GroupKind)
	return isUsage && usage.NamedByUs(ref.Name)
}

func (inv *Loader) addChild(parent *Resource, listed object.Ref) {
	body := inv.fetchOne(listed)
	ref := body.Ref()
	if body == nil || ref.ID == inv.XR || inv.byID[ref.ID] != nil {
		return
	}
	if t, isUsage := usage.TypeOf(ref.GroupKind); isUsage {
		inv.InnerUsages = append(inv.InnerUsages, &Usage{Usage: usage.Read(body, t, ref.Namespace)})
		return
	}
	key := cmp.Or(body.Annotation(object.AnnotationKey), ref.Name)
	parent.Children = append(parent.Children, inv.add(&Resource{
		Ref:      ref,
		Key:      parent.Key + "/" + key,
		Place:    Nested,
		Observed: body,
		Leaving:  parent.Leaving || parent.holds(key),
		Evicted:  evicted(body),
		Parent:   parent,
	}))
}

// HeldUntil is how the condition starts to name a leaving resource that a Usage blocks.
func HeldUntil(key string) string { return text.Quote(key) + " (until " }

// holds says whether a composed XR that runs this function would delete a child, but for a Usage.
// That may be ours, and holding changes nothing in the child, so only the XR's condition shows it.
func (r *Resource) holds(key string) bool {
	message := r.Observed.Condition(v1beta1.ConditionType).String("message")
	return message != "" && strings.Contains(message, " "+HeldUntil(key))
}

// evicted says whether a resource's own XR tried to delete it, and was refused.
func evicted(body object.Object) bool {
	return body.DeleteRefused() && body.Annotation(object.AnnotationKey) != "" && body.LetGo()
}

func failing(xr object.Object) bool {
	synced := xr.Condition("Synced")
	return synced.String("status") == "False" && synced.String("reason") != "ReconcilePaused"
}

// servedKinds returns the kinds that Crossplane has been seen to read.
func (inv *Loader) servedKinds() map[servedKind]bool {
	served := map[servedKind]bool{}
	for _, r := range inv.Resources {
		served[servedKind{r.Observed.String("apiVersion"), r.Kind}] = true
	}
	for _, u := range inv.Usages {
		if u.Observed && u.Ready() {
			served[servedKind{u.By.APIVersion, u.By.Kind}] = true
			served[servedKind{u.Of.APIVersion, u.Of.Kind}] = true
		}
	}
	return served
}
