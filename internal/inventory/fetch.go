package inventory

import (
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

func (inv *Inventory) fetch(q Query) []object.Object {
	found, answered := inv.fetcher.Fetch(q)
	if !answered {
		inv.Incomplete = true
	}
	return found
}

func (inv *Inventory) fetchOne(ref object.Ref) object.Object {
	for _, body := range inv.fetch(Query{Ref: ref}) {
		if got := body.Ref(); got.Complete() && got.GroupKind == ref.GroupKind && got.Name == ref.Name {
			return body
		}
	}
	return nil
}

// FetchUsagesOf returns the Usages of a resource that carry our label, whichever XR composes them.
func (inv *Inventory) FetchUsagesOf(id object.ID) []usage.Usage {
	var found []usage.Usage
	for _, u := range inv.fetchUsages(usage.LabelOf, id) {
		if u.Of.ID == id {
			found = append(found, u)
		}
	}
	return found
}

// fetchUsages returns the Usages whose label has the hash of an ID. It asks only
// for types that are known to be served, since any other fails the pipeline.
func (inv *Inventory) fetchUsages(label string, id object.ID) []usage.Usage {
	var found []usage.Usage
	for _, t := range []usage.Type{usage.Legacy, usage.Cluster, usage.Namespaced} {
		if (t != usage.Legacy && !inv.Platform.V2) || (t != usage.Namespaced && id.Namespace != "") {
			continue
		}
		for _, body := range inv.fetch(Query{Ref: object.NewRef(t.APIVersion(), t.Kind(), "", ""), Label: label, Value: usage.Hash(id)}) {
			found = append(found, usage.Read(body, t, body.Ref().Namespace))
		}
	}
	return found
}
