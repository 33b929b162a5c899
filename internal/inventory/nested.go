package inventory

import (
	"cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// MaxNesting is how many levels of composed XRs are opened. Each takes one of
// Crossplane's five rounds of requirements, and what they reveal takes another.
const MaxNesting = 3

type servedKind struct{ apiVersion, kind string }

// addNested fetches the children of composed XRs, a level at a time.
func (inv *Inventory) addNested() {
	var served map[servedKind]bool
	level := inv.Resources
	for depth := 0; len(level) > 0 && len(inv.Resources) <= MaxResources; depth++ {
		start := len(inv.Resources)
		for _, parent := range level {
			refs := parent.Observed.Composes()
			if len(refs) > 0 && depth == MaxNesting {
				inv.TooDeep = append(inv.TooDeep, parent)
				continue
			}
			// An XR lists a child before it applies it, so a failing XR may list a kind that is not served.
			doubtful := len(refs) > 0 && failing(parent.Observed)
			if doubtful && served == nil {
				served = inv.servedKinds()
			}
			for _, ref := range refs {
				if _, isUsage := usage.TypeOf(ref.GroupKind); isUsage && usage.NamedByUs(ref.Name) {
					parent.OrdersItself = true
				} else if doubtful && !served[servedKind{ref.APIVersion, ref.Kind}] {
					parent.Top().Partial = true
				} else {
					inv.addChild(parent, ref)
				}
			}
		}
		level = inv.Resources[start:]
	}
}

func (inv *Inventory) addChild(parent *Resource, listed object.Ref) {
	body := inv.fetchOne(listed)
	ref := body.Ref()
	if body == nil || ref.ID == inv.XR || inv.byID[ref.ID] != nil {
		return
	}
	if t, isUsage := usage.TypeOf(ref.GroupKind); isUsage {
		inv.InnerUsages = append(inv.InnerUsages, &Usage{Usage: usage.Read(body, t, ref.Namespace), Observed: true})
		return
	}
	parent.Children = append(parent.Children, inv.add(&Resource{
		Ref:      ref,
		Key:      parent.Key + "/" + cmp.Or(body.Annotation(object.AnnotationKey), ref.Name),
		Place:    Nested,
		Observed: body,
		Leaving:  parent.Leaving,
		Evicted:  evicted(body),
		Parent:   parent,
	}))
}

// evicted says whether a resource's own XR tried to delete it, and was refused.
// Crossplane takes the label off just before it tries.
func evicted(body object.Object) bool {
	return body.DeleteRefused() && body.Annotation(object.AnnotationKey) != "" && body.Label(object.LabelComposite) == ""
}

func failing(xr object.Object) bool {
	synced := xr.Condition("Synced")
	return synced.String("status") == "False" && synced.String("reason") != "ReconcilePaused"
}

func (inv *Inventory) servedKinds() map[servedKind]bool {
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
