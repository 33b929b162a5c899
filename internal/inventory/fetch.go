package inventory

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// A Query selects objects of one kind: by name, or else by one label in any namespace.
type Query struct {
	object.Ref

	Label, Value string
}

// A Fetcher answers queries. Crossplane answers on the next call, so until then
// Fetch returns false, which is not the same as finding nothing.
type Fetcher interface {
	Fetch(q Query) (found []object.Object, answered bool)
}

func (inv *Loader) fetch(q Query) []object.Object {
	found, answered := inv.fetcher.Fetch(q)
	if !answered {
		inv.Incomplete = true
	}
	return found
}

func (inv *Loader) fetchOne(ref object.Ref) object.Object {
	for _, body := range inv.fetch(Query{Ref: ref}) {
		if got := body.Ref(); got.Complete() && got.GroupKind == ref.GroupKind && got.Name == ref.Name {
			return body
		}
	}
	return nil
}

// FetchBlockers returns a Usage of each of these resources that has one with our label, whichever XR composes it.
func (inv *Loader) FetchBlockers(resources []*Resource) map[*Resource]object.ID {
	blockers := map[*Resource]object.ID{}
	for _, r := range resources {
		if usages := inv.fetchUsagesOf(r); len(usages) > 0 {
			blockers[r] = usages[0].Body.Ref().ID
		}
	}
	return blockers
}

func (inv *Loader) fetchUsagesOf(r *Resource) []usage.Usage {
	v2 := inv.Platform.V2
	if !v2 && r.Observed.Label(object.LabelInUse) != "" {
		// Marked as in use, but by no legacy Usage: this may be a v2 that the request does not show.
		legacy, answered := inv.fetcher.Fetch(usageQuery(usage.Legacy, usage.LabelOf, r.ID))
		v2 = answered && len(legacy) == 0
	}
	return slices.DeleteFunc(inv.fetchUsages(usage.LabelOf, r.ID, v2), func(u usage.Usage) bool { return u.Of.ID != r.ID })
}

func usageQuery(t usage.Type, label string, id object.ID) Query {
	return Query{Ref: object.NewRef(t.APIVersion(), t.Kind(), "", ""), Label: label, Value: usage.Hash(id)}
}

// fetchUsages returns the Usages whose label has the hash of an ID.
func (inv *Loader) fetchUsages(label string, id object.ID, v2 bool) []usage.Usage {
	var found []usage.Usage
	for _, t := range []usage.Type{usage.Legacy, usage.Cluster, usage.Namespaced} {
		if (t != usage.Legacy && !v2) || (t != usage.Namespaced && id.Namespace != "") {
			continue
		}
		for _, body := range inv.fetch(usageQuery(t, label, id)) {
			found = append(found, usage.Read(body, t, body.Ref().Namespace))
		}
	}
	return found
}
