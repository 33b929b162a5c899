package snapshot

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// An XR is a composite resource, as far as the input shows it.
type XR struct {
	// Ref has only a name where a label is all that tells of the XR, and is empty for resources that have no XR.
	object.Ref

	// Item is nil where the XR itself is not in the input.
	Item *Item
	// Resources and Usages are what it composes.
	Resources, Usages []*Item
	// Missing is what it lists as composed and the input lacks.
	Missing []object.Ref

	// notFound is set where a cluster was asked for it.
	notFound bool
}

// Parent returns the XR that composes this one, or nil.
func (x *XR) Parent() *XR {
	if x.Item == nil {
		return nil
	}
	return x.Item.XR
}

// Body returns the XR's object, or nil.
func (x *XR) Body() object.Object {
	if x.Item == nil {
		return nil
	}
	return x.Item.Body
}

// Gone says whether the XR has been deleted, and not merely left out of the input.
// The garbage collector has then tried to delete all that it composed.
func (x *XR) Gone() bool {
	if x.notFound {
		return true
	}
	touched := func(it *Item) bool { return it.Body.Terminating() || it.Body.DeleteRefused() }
	// The collector passes over what has another owner, and takes the XR out of its owners.
	untouched := func(it *Item) bool { return !touched(it) && len(it.Owners) == 0 && it.Body.Controller() != nil }
	staying := func(it *Item) bool { return touched(it) && !it.Dropped }
	return x.Item == nil && x.Kind != "" && !slices.ContainsFunc(x.Resources, untouched) && slices.ContainsFunc(x.Resources, staying)
}

func (x *XR) add(it *Item) {
	it.XR = x
	if it.IsUsage() {
		x.Usages = append(x.Usages, it)
		return
	}
	x.Resources = append(x.Resources, it)
}

// A grouping holds the XRs found so far.
type grouping struct {
	*Snapshot

	all    []*XR
	absent map[absentXR]*XR
	byName map[string][]*XR
	// unrendered is an XR's own file, beside resources that do not name it as their owner.
	unrendered *Item
	// lists has the XRs that say what they compose.
	lists map[*Item]bool
}

// An absentXR is what an owner reference tells, which is no namespace.
type absentXR struct {
	object.GroupKind

	name, uid string
}

// group gives each object its XR, from the surest sign to the least.
func (s *Snapshot) group() {
	g := grouping{Snapshot: s, absent: map[absentXR]*XR{}, byName: map[string][]*XR{}, lists: map[*Item]bool{}, unrendered: s.findUnrendered()}
	for _, pass := range []func(*Item){g.byResourceRefs, g.byController, g.byLabel} {
		for _, it := range s.items {
			pass(it)
		}
	}
	g.addLoose()
	for _, x := range g.all {
		x.assignKeys()
		x.listResources()
	}
	s.XRs = parentsFirst(slices.DeleteFunc(g.all, func(x *XR) bool { return len(x.Resources)+len(x.Missing) == 0 }))
}

func (g *grouping) newXR(ref object.Ref, it *Item) *XR {
	x := &XR{Ref: ref, Item: it}
	g.all = append(g.all, x)
	g.byName[ref.Name] = append(g.byName[ref.Name], x)
	return x
}

func (g *grouping) xrOf(it *Item) *XR {
	if it.composes == nil {
		it.composes = g.newXR(it.Ref, it)
	}
	return it.composes
}

// adopt adds an object to an XR, unless it has one or would then contain itself.
func adopt(x *XR, it *Item) {
	for above := x; above != nil; above = above.Parent() {
		if above.Item == it {
			return
		}
	}
	if it.XR == nil {
		x.add(it)
	}
}

func (g *grouping) byResourceRefs(xr *Item) {
	for _, ref := range xr.Body.Composes() {
		x := g.xrOf(xr)
		g.lists[xr] = true
		it := g.FindIn(x, ref.ID)
		if it == nil {
			x.Missing = append(x.Missing, ref)
			continue
		}
		// An XR also lists what it desires and cannot take over from another.
		if it.Body.Controller() != nil && !it.controlledBy(xr.Kind, xr.Name) {
			continue
		}
		adopt(x, it)
		it.Dropped = unlabelled(it) && (it.Body.Terminating() || it.Body.DeleteRefused())
	}
}

// unlabelled says whether a live resource has lost the label that Crossplane takes off just before it deletes.
func unlabelled(it *Item) bool {
	return it.Live() && it.Body.Controller() != nil && it.Body.LetGo()
}

func (g *grouping) byController(it *Item) {
	ref := it.Body.Controller()
	if it.XR != nil || ref == nil || (it.Body.Annotation(object.AnnotationKey) == "" && it.Body.Label(object.LabelComposite) == "") {
		return
	}
	owner, named := g.owner(it, ref), ref.Referent(it.Namespace)
	switch {
	case catalog.IsBuiltIn(named.Group), owner != nil && it.Live() && owner.composes == nil && owner.Body.Annotation(object.AnnotationKey) != "":
		// An ordinary controller has copied its own labels and annotations to what it makes.
		return
	case owner != nil:
		adopt(g.xrOf(owner), it)
	default:
		g.absentXR(named, ref.String("uid")).add(it)
	}
	it.Dropped = unlabelled(it) && (owner != nil || it.Body.Terminating() || it.Body.DeleteRefused())
	it.LeftBehind = !it.Dropped && it.Live() && owner != nil && owner.Live() && g.lists[owner]
}

func (g *grouping) absentXR(ref object.Ref, uid string) *XR {
	key := absentXR{ref.GroupKind, ref.Name, uid}
	x := g.absent[key]
	if x == nil {
		x = g.newXR(ref, nil)
		g.absent[key] = x
	}
	if x.Namespace != ref.Namespace {
		// Only a cluster-scoped XR composes across namespaces.
		x.Namespace = ""
	}
	return x
}

// byLabel places what has no owner: a restored resource, or a Usage that has outlived its XR.
func (g *grouping) byLabel(it *Item) {
	root := it.Body.Label(object.LabelComposite)
	isRoot := root == it.Name && it.Body.Annotation(object.AnnotationKey) == ""
	if it.XR != nil || root == "" || isRoot || it.Body.Controller() != nil {
		return
	}
	for _, x := range g.byName[root] {
		if x.Namespace == "" || x.Namespace == it.Namespace {
			adopt(x, it)
			return
		}
	}
	if xr := g.unrendered; xr != nil && xr.Name == root && (xr.Namespace == "" || xr.Namespace == it.Namespace) {
		adopt(g.xrOf(xr), it)
		return
	}
	g.newXR(object.NewRef("", "", it.Namespace, root), nil).add(it)
}

// findUnrendered returns the one object that may be an XR as its author wrote it, which lists nothing and has no label.
func (s *Snapshot) findUnrendered() *Item {
	var found *Item
	for _, it := range s.items {
		if it.Body.Annotation(object.AnnotationKey) != "" || it.Body.Controller() != nil || it.IsUsage() || !it.MayBeXR() {
			continue
		}
		if found != nil {
			return nil
		}
		found = it
	}
	return found
}

// MayBeXR says whether an object is of no kind that is known to be something else.
func (it *Item) MayBeXR() bool {
	return it.Body.Get("spec", "forProvider") == nil && !catalog.IsBuiltIn(it.Group) && !catalog.IsProviderConfig(it.GroupKind) && !it.configuresCrossplane()
}

// addLoose makes one XR of the resources that have none. Beside real XRs most
// are bystanders, so it then takes only those that are composed or stuck.
func (g *grouping) addLoose() {
	keyed := func(it *Item) bool { return it.Body.Annotation(object.AnnotationKey) != "" }
	if len(g.all) == 0 && g.unrendered != nil && slices.ContainsFunc(g.items, func(it *Item) bool { return keyed(it) && !it.Live() }) {
		g.xrOf(g.unrendered)
	}
	alone := len(g.all) == 0
	var only *XR
	if len(g.all) == 1 && g.all[0].Item != nil {
		only = g.all[0]
	}
	x := g.newXR(object.Ref{}, nil)
	for _, it := range g.items {
		if it.XR != nil || it.composes != nil || it.Body.Controller() != nil || it.configuresCrossplane() {
			continue
		}
		switch {
		case keyed(it) && only != nil && (!it.Live() || !only.Item.Live()):
			// A file of observed resources needs no more than their composition resource names.
			only.add(it)
		case alone, keyed(it), it.Body.Terminating() && catalog.IsManaged(it.Body):
			x.add(it)
		}
	}
}

// configuresCrossplane says whether an object configures Crossplane, as a Composition or a Function does.
func (it *Item) configuresCrossplane() bool {
	return !it.IsUsage() && slices.Contains([]string{"apiextensions.crossplane.io", "pkg.crossplane.io", v1beta1.Group}, it.Group)
}

func (x *XR) assignKeys() {
	keys := Keys{}
	// A dropped resource may share its key with the one that replaced it.
	for _, dropped := range []bool{false, true} {
		for _, it := range slices.Concat(x.Resources, x.Usages) {
			if it.Dropped == dropped {
				it.Key = keys.Take(it.Body.Annotation(object.AnnotationKey), it.ID)
			}
		}
	}
}

func parentsFirst(xrs []*XR) []*XR {
	slices.SortStableFunc(xrs, func(a, b *XR) int { return compare(a.ID, b.ID) })
	children := map[*XR][]*XR{}
	for _, x := range xrs {
		children[x.Parent()] = append(children[x.Parent()], x)
	}
	sorted := make([]*XR, 0, len(xrs))
	var visit func(parent *XR)
	visit = func(parent *XR) {
		for _, x := range children[parent] {
			sorted = append(sorted, x)
			visit(x)
		}
	}
	visit(nil)
	return sorted
}
