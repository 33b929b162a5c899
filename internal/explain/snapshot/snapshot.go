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

	// Body is all that the input says of it: what is observed, over what is rendered.
	Body object.Object
	// XR is nil where none composes the object. Key is unique within the XR.
	XR  *XR
	Key string
	// Dropped is set where the XR has let go of the object, to delete it.
	Dropped bool
	// LeftBehind is set where a live XR owns the object and no longer knows of it, since its key went to another kind.
	LeftBehind bool
	// Owned has the objects that name this one as an owner, and Owners those that it names.
	Owned, Owners []*Item

	// composes is set where the object is an XR.
	composes *XR
	// These are its views, of which any may be nil: from a cluster, with a status but no UID, and with neither.
	live, reported, desired object.Object
}

// Live says whether the object came from a cluster, and not from a render or an editor.
func (it *Item) Live() bool { return isLive(it.Body) }

// IsUsage says whether the object is a Usage of any type.
func (it *Item) IsUsage() bool {
	_, is := usage.TypeOf(it.GroupKind)
	return is
}

// Usage views an object that is a Usage.
func (it *Item) Usage() Usage {
	t, _ := usage.TypeOf(it.GroupKind)
	return Usage{usage.Read(it.Body, t, it.Namespace), it}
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
	// Usages are all of them, whoever wrote them.
	Usages []Usage
	// Clash is an object that two renders disagree on, or nil.
	Clash *Item
	// Live is set where the objects were read from a cluster, by following references.
	Live bool

	items []*Item
	byID  map[object.ID]*Item
	// copies has the objects whose ID is taken by one that another XR renders. Two XRs may well be rendered with one fixed name in both.
	copies   map[copyID]*Item
	usagesOf map[object.ID][]Usage
	labelled map[labelled][]object.Object
	redactor *strings.Replacer
}

type labelled struct {
	object.GroupKind

	label, value string
}

// New indexes objects. Those with one identity are views of one object.
func New(objects []object.Object) *Snapshot {
	s := &Snapshot{byID: make(map[object.ID]*Item, len(objects)), copies: map[copyID]*Item{}, usagesOf: map[object.ID][]Usage{}, labelled: map[labelled][]object.Object{}}
	for _, body := range objects {
		it := s.itemFor(body)
		if s.Clash == nil && it.clashes(body) {
			s.Clash = it
		}
		it.take(body)
	}
	s.joinByKey()
	slices.SortStableFunc(s.items, func(a, b *Item) int { return compare(a.ID, b.ID) })
	for _, it := range s.items {
		s.index(it)
	}
	s.group()
	return s
}

// SetLive records that the objects are all that a cluster has of their XRs, but
// for some that could not be read. Where all was read, an XR that is not there is gone.
func (s *Snapshot) SetLive(unseen []object.Ref, allRead bool) {
	s.Live = true
	unknown := map[object.ID]bool{}
	for _, ref := range unseen {
		unknown[ref.ID], unknown[ref.In("")] = true, true
	}
	for _, x := range s.XRs {
		x.Missing = slices.DeleteFunc(x.Missing, func(ref object.Ref) bool { return !unknown[ref.ID] && !unknown[ref.In("")] })
		x.notFound = allRead && x.Item == nil && x.Kind != ""
	}
}

// Origin names where the objects came from.
func Origin(live bool) string {
	if live {
		return "the cluster"
	}
	return "the input"
}

// A copyID is an object as one XR renders it.
type copyID struct {
	object.ID

	xrKind, xrName string
}

func (s *Snapshot) itemFor(body object.Object) *Item {
	id, owner := body.Ref().ID, body.Controller()
	first, it := s.byID[id], &Item{}
	switch key := (copyID{id, owner.String("kind"), owner.String("name")}); {
	case first == nil:
		s.byID[id] = it
	case owner == nil, first.Body.Controller() == nil, first.controlledBy(key.xrKind, key.xrName), first.Live() && isLive(body):
		return first
	case s.copies[key] != nil:
		return s.copies[key]
	default:
		s.copies[key] = it
	}
	s.items = append(s.items, it)
	return it
}

func (it *Item) controlledBy(kind, name string) bool {
	owner := it.Body.Controller()
	return owner.String("kind") == kind && owner.String("name") == name
}

// FindIn is Find, but prefers the copy that an XR renders, or that one inside it does.
func (s *Snapshot) FindIn(x *XR, id object.ID) *Item {
	first := s.Find(id)
	if first == nil || x == nil || len(s.copies) == 0 || first.XR == x {
		return first
	}
	return cmp.Or(s.copyIn(x, first.ID), first)
}

func (s *Snapshot) copyIn(x *XR, id object.ID) *Item {
	found := s.copies[copyID{id, x.Kind, x.Name}]
	for i := 0; found == nil && i < len(x.Resources); i++ {
		if inner := x.Resources[i].composes; inner != nil {
			found = s.copyIn(inner, id)
		}
	}
	return found
}

func compare(a, b object.ID) int {
	return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name), strings.Compare(a.Kind, b.Kind), strings.Compare(a.Group, b.Group))
}

func (s *Snapshot) index(it *Item) {
	for ref := range it.Body.Objects("metadata", "ownerReferences") {
		if owner := s.owner(it, ref); owner != nil {
			owner.Owned, it.Owners = append(owner.Owned, it), append(it.Owners, owner)
		}
	}
	if !it.IsUsage() {
		return
	}
	u := it.Usage()
	of := s.Canonical(u.Of.ID)
	s.Usages, s.usagesOf[of] = append(s.Usages, u), append(s.usagesOf[of], u)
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

// Canonical returns the ID under which an object is observed, given the one under which it was rendered.
func (s *Snapshot) Canonical(id object.ID) object.ID {
	if it := s.byID[id]; it != nil {
		return it.ID
	}
	return id
}

// HasLabels says whether an object has all of some labels.
func HasLabels(body, want object.Object) bool {
	for name, v := range want {
		if got := body.Get("metadata", "labels", name); got == nil || got.GetStringValue() != v.GetStringValue() {
			return false
		}
	}
	return true
}

// UsagesOf returns the Usages that refuse the deletion of an object, whoever wrote them.
func (s *Snapshot) UsagesOf(id object.ID) []Usage { return s.usagesOf[id] }

// UsagesOfIn is UsagesOf, without those that other XRs have on their own copies of the object.
func (s *Snapshot) UsagesOfIn(x *XR, id object.ID) []Usage {
	it := s.FindIn(x, id)
	return slices.DeleteFunc(slices.Clone(s.usagesOf[id]), func(u Usage) bool { return u.Item.XR != nil && s.FindIn(u.Item.XR, id) != it })
}

// A fetcher answers the stages' queries for one XR. What is not in the input does not exist.
type fetcher struct {
	*Snapshot

	xr *XR
}

func (f fetcher) Fetch(q inventory.Query) ([]object.Object, bool) {
	if q.Label != "" {
		return f.labelled[labelled{q.GroupKind, q.Label, q.Value}], true
	}
	if it := f.FindIn(f.xr, q.ID); it != nil {
		return []object.Object{it.Body}, true
	}
	return nil, true
}
