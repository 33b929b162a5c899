// Package snapshot stands in for a cluster, with the objects that explain has
// read. It sorts them into XRs, and gives each to the stages as Crossplane would.
package snapshot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// An Item is one object of the input.
type Item struct {
	object.Ref

	Body object.Object
	// XR is nil where none composes the object. Key is unique within the XR.
	XR  *XR
	Key string
	// Dropped is set where the XR has let go of the object, to delete it.
	Dropped bool
	// Owned has the objects that name this one as an owner.
	Owned []*Item
}

// Live says whether the object came from a cluster, and not from a render or an editor.
func (it *Item) Live() bool { return it.Body.UID() != "" || it.Body.Terminating() }

// IsUsage says whether the object is a Usage of any type.
func (it *Item) IsUsage() bool {
	_, is := usage.TypeOf(it.GroupKind)
	return is
}

// A Usage is a Usage in the input.
type Usage struct {
	usage.Usage

	Item *Item
}

// A Snapshot is the objects of the input, indexed.
type Snapshot struct {
	// XRs are sorted, each before the XRs that it composes.
	XRs []*XR

	items    []*Item
	byID     map[object.ID]*Item
	usagesOf map[object.ID][]Usage
	labelled map[labelled][]object.Object
	redactor *strings.Replacer
}

type labelled struct {
	object.GroupKind

	label, value string
}

// New indexes objects. Of two with one identity the later counts, unless only the earlier is live.
func New(objects []object.Object) *Snapshot {
	s := &Snapshot{byID: make(map[object.ID]*Item, len(objects)), usagesOf: map[object.ID][]Usage{}, labelled: map[labelled][]object.Object{}}
	for _, body := range objects {
		it := &Item{Ref: body.Ref(), Body: body}
		switch known := s.byID[it.ID]; {
		case known == nil:
			s.byID[it.ID] = it
			s.items = append(s.items, it)
		case it.Live() || !known.Live():
			*known = *it
		}
	}
	slices.SortFunc(s.items, func(a, b *Item) int { return compare(a.ID, b.ID) })
	for _, it := range s.items {
		s.index(it)
	}
	s.group()
	return s
}

func compare(a, b object.ID) int {
	return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name), strings.Compare(a.Kind, b.Kind), strings.Compare(a.Group, b.Group))
}

func (s *Snapshot) index(it *Item) {
	for ref := range it.Body.Objects("metadata", "ownerReferences") {
		if owner := s.owner(it, ref); owner != nil {
			owner.Owned = append(owner.Owned, it)
		}
	}
	t, isUsage := usage.TypeOf(it.GroupKind)
	if !isUsage {
		return
	}
	u := Usage{usage.Read(it.Body, t, it.Namespace), it}
	s.usagesOf[u.Of.ID] = append(s.usagesOf[u.Of.ID], u)
	for _, label := range []string{usage.LabelOf, usage.LabelBy} {
		key := labelled{it.GroupKind, label, it.Body.Label(label)}
		s.labelled[key] = append(s.labelled[key], it.Body)
	}
}

// owner returns the object that an owner reference names. A later one of the same name is not it.
func (s *Snapshot) owner(of *Item, ref object.Object) *Item {
	owner := s.Find(ref.Referent(of.Namespace).ID)
	if owner == nil || owner == of || (of.Live() && owner.Body.UID() != "" && ref.String("uid") != "" && owner.Body.UID() != ref.String("uid")) {
		return nil
	}
	return owner
}

// Find returns the object with an ID, or nil. A cluster-scoped one is found whatever the ID's namespace.
func (s *Snapshot) Find(id object.ID) *Item {
	if it := s.byID[id]; it != nil {
		return it
	}
	return s.byID[id.In("")]
}

// UsagesOf returns the Usages that refuse the deletion of an object, whoever wrote them.
func (s *Snapshot) UsagesOf(id object.ID) []Usage { return s.usagesOf[id] }

// Fetch answers the stages' queries. What is not in the input does not exist.
func (s *Snapshot) Fetch(q inventory.Query) ([]object.Object, bool) {
	if q.Label != "" {
		return s.labelled[labelled{q.GroupKind, q.Label, q.Value}], true
	}
	if it := s.Find(q.ID); it != nil {
		return []object.Object{it.Body}, true
	}
	return nil, true
}
