package harness

import (
	"maps"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }

// Usages returns the desired Usages, whoever wrote them, by key.
func (r Result) Usages() map[string]usage.Usage {
	xr := object.Object(r.Request.GetObserved().GetComposite().GetResource().GetFields()).Ref()
	usages := map[string]usage.Usage{}
	for key, res := range r.Response.GetDesired().GetResources() {
		body := object.Object(res.GetResource().GetFields())
		ref := body.Ref()
		if xr.Namespace != "" {
			ref.Namespace = xr.Namespace
		}
		if t, ok := usage.TypeOf(ref.GroupKind); ok {
			usages[key] = usage.Read(body, t, ref.Namespace)
		}
	}
	return usages
}

// Kept returns the keys in desired state, other than those of Usages.
func (r Result) Kept() []string {
	usages := r.Usages()
	return slices.DeleteFunc(sortedKeys(r.Response.GetDesired().GetResources()), func(key string) bool { _, ok := usages[key]; return ok })
}

// Condition returns the condition's reason and message.
func (r Result) Condition() string {
	c := r.Response.GetConditions()[0]
	return c.GetReason() + ": " + c.GetMessage()
}

// Edges are Usages as "by -> of", sorted.
type Edges []string

// Edges returns the desired Usages, with each end named by its key. A nested
// resource has its parents' keys before its own, and an unknown one its kind and name.
func (c Case) Edges(r Result) Edges {
	keys := map[object.ID]string{}
	live := map[object.ID]object.Object{}
	for _, o := range c.Live {
		live[o.View().Ref().ID] = o.View()
	}
	var name func(key string, o object.Object)
	name = func(key string, o object.Object) {
		keys[o.Ref().ID] = key
		for _, ref := range o.Composes() {
			if child := live[ref.ID]; child != nil {
				name(key+"/"+child.Annotation(object.AnnotationKey), child)
			}
		}
	}
	for key, o := range c.Applied().Observed {
		name(key, o.View())
	}
	keyOf := func(ref object.Ref) string {
		if key, ok := keys[ref.ID]; ok {
			return key
		}
		return ref.Kind + "/" + ref.Name
	}
	var edges Edges
	for _, u := range r.Usages() {
		edges = append(edges, keyOf(u.User())+" -> "+keyOf(u.Of))
	}
	slices.Sort(edges)
	return edges
}

// Leads says whether a path of Usages leads from one key to another. A nested
// resource counts as the composed XR that contains it.
func (edges Edges) Leads(from, to string) bool {
	top := func(key string) string { key, _, _ = strings.Cut(key, "/"); return key }
	reached := map[string]bool{}
	for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
		for _, e := range edges {
			if by, of, _ := strings.Cut(e, " -> "); top(by) == queue[0] && top(of) != top(by) && !reached[top(of)] {
				reached[top(of)] = true
				queue = append(queue, top(of))
			}
		}
	}
	return reached[to]
}
