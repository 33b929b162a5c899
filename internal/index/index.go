// Package index gives a read-only view of an inventory for finding edges in:
// each resource, and each manifest or chart inside one, with its fields and the
// cluster that it is on.
package index

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// An Index is the subjects of one XR.
type Index struct {
	Inventory *inventory.Inventory
	// Subjects are in the order of their resources, each after its holder.
	Subjects []*Subject
	// Charts are the subjects of that form.
	Charts []*Subject
	// TooDeep has the resources with fields that are nested too deep to read.
	TooDeep []*inventory.Resource
	// Words remembers the words of the names in this XR.
	Words words.Vocabulary

	main    []*Subject
	names   directory
	types   map[object.GroupKind]*Type
	byKind  map[object.GroupKind][]*Subject
	kinds   []object.GroupKind
	block   []Subject
	flatten object.Flattener
	done    <-chan struct{}
}

// New indexes an inventory. Once the context has ended, the index is incomplete.
func New(ctx context.Context, inv *inventory.Inventory) *Index {
	n := len(inv.Resources)
	ix := &Index{
		Inventory: inv, Subjects: make([]*Subject, 0, 2*n), main: make([]*Subject, n), names: directory{byName: make(map[string][]listing, n)},
		types: map[object.GroupKind]*Type{}, byKind: map[object.GroupKind][]*Subject{}, done: ctx.Done(),
	}
	for _, r := range inv.Resources {
		s := ix.add(Subject{ID: r.ID, Resource: r, Desired: r.Written(), Observed: r.Observed})
		ix.main[r.Index] = s
		switch {
		case ix.Stopped():
		case catalog.IsObject(r.GroupKind):
			ix.addObject(s)
		default:
			ix.addContents(s)
		}
	}
	ix.assignClusters()
	return ix
}

// Stopped says whether the caller no longer waits for the result.
func (ix *Index) Stopped() bool {
	select {
	case <-ix.done:
		return true
	default:
		return false
	}
}

// Users yields the subjects that may use something. A composed XR does not,
// since its children show what it really uses.
func (ix *Index) Users() iter.Seq[*Subject] {
	return func(yield func(*Subject) bool) {
		for _, s := range ix.Subjects {
			if ix.Stopped() || (len(s.Resource.Children) == 0 && !yield(s)) {
				return
			}
		}
	}
}

// Main returns what a resource manages: an Object's manifest, or else the resource itself.
func (ix *Index) Main(r *inventory.Resource) *Subject { return ix.main[r.Index] }

// OfKinds returns the subjects of the kinds that pass a test.
func (ix *Index) OfKinds(test func(object.GroupKind, *Type) bool) []*Subject {
	var found []*Subject
	for _, gk := range ix.kinds {
		if test(gk, ix.types[gk]) {
			found = append(found, ix.byKind[gk]...)
		}
	}
	return found
}

// With returns the subjects whose kinds have any of these traits.
func (ix *Index) With(traits catalog.Traits) []*Subject {
	return ix.OfKinds(func(_ object.GroupKind, t *Type) bool { return t.Is(traits) })
}

// HasName says whether any subject has a name.
func (ix *Index) HasName(name string) bool { return ix.names.has(name) }

// Named returns the subjects with a name that are nearest to another, among
// those that accept takes. An empty namespace matches any.
func (ix *Index) Named(from *Subject, namespace, name string, accept func(*Subject) bool) []*Subject {
	return ix.names.nearest(from.Cluster, namespace, name, func(s *Subject) bool { return s.Resource != from.Resource && accept(s) })
}

func (ix *Index) add(subject Subject) *Subject {
	if len(ix.block) == cap(ix.block) {
		ix.block = make([]Subject, 0, min(len(ix.main)+1, 256))
	}
	ix.block = append(ix.block, subject)
	s := &ix.block[len(ix.block)-1]
	s.self[0] = s
	if s.Type = ix.types[s.GroupKind]; s.Type == nil {
		s.Type = &Type{Known: catalog.KindOf(s.GroupKind), Family: catalog.Family(s.Group), BuiltIn: catalog.IsBuiltIn(s.Group)}
		ix.types[s.GroupKind], ix.kinds = s.Type, append(ix.kinds, s.GroupKind)
	}
	s.Wrapper = s.Form == Bare && (catalog.IsObject(s.GroupKind) || catalog.IsRelease(s.GroupKind))
	s.Managed = s.Wrapper || (!s.BuiltIn && isManaged(s))
	ix.Subjects, ix.byKind[s.GroupKind] = append(ix.Subjects, s), append(ix.byKind[s.GroupKind], s)
	if s.Name != "" {
		ix.names.add(s.Name, s.Namespace, s)
	}
	return s
}

func isManaged(s *Subject) bool {
	// Only what is observed tells an XR with a providerConfigRef from a managed resource.
	if s.Desired.Get("spec", "forProvider") == nil && s.Observed.Get("spec", "providerConfigRef") != nil {
		return catalog.IsManaged(s.Observed)
	}
	return catalog.IsManaged(s.Desired)
}

// addContents lists a subject's fields, without those that belong to the
// cluster that it installs to or reads from, and adds those as subjects.
func (ix *Index) addContents(s *Subject) {
	omit := unread(s, s.Observed, unread(s, s.Desired, nil))
	if s.Wrapper && ix.addRelay(s) {
		omit = append(omit, s.Desired.Get("spec", details), s.Observed.Get("spec", details))
	}
	if s.Known.Installs != nil {
		ix.addCharts(s)
	}
	if !s.Is(catalog.Definition) && !s.IsCore(catalog.Secret) {
		ix.listFields(s, omit)
	}
}

const details = "connectionDetails"

// addRelay adds what a wrapper copies from its target cluster, if anything.
func (ix *Index) addRelay(wrapper *Subject) bool {
	relayed := wrapper.Desired.Get("spec", details)
	if relayed != nil {
		ix.listFields(ix.add(Subject{Resource: wrapper.Resource, Form: Relay, Holder: wrapper, Desired: object.Object{details: relayed}, path: "spec"}), nil)
	}
	return relayed != nil
}

// unread adds the fields that the general rules must not follow.
func unread(s *Subject, body object.Object, omit []*structpb.Value) []*structpb.Value {
	for _, path := range s.Known.NotReferences {
		omit = append(omit, path.Whole(body)...)
	}
	for i := range s.Known.Refers {
		if ref := &s.Known.Refers[i]; s.Managed || (ref.Waits != "" && ref.Waits != catalog.TargetWaits) {
			omit = append(omit, ref.Field.Whole(body)...)
		}
	}
	if installs := s.Known.Installs; installs != nil {
		for _, path := range installs.Values {
			omit = append(omit, path.Whole(body)...)
		}
	}
	return omit
}

func (ix *Index) addObject(wrapper *Subject) {
	r := wrapper.Resource
	spec, seen := wrapper.Desired.Object("spec"), wrapper.Observed.Object("spec")
	desired, observed := spec.Get("forProvider", "manifest"), seen.Get("forProvider", "manifest")
	// An Object's own fields name nothing but in its references, and most have none.
	if spec["references"] != nil || seen["references"] != nil {
		ix.listFields(wrapper, []*structpb.Value{desired, observed, spec[details], seen[details]})
	}
	ix.addRelay(wrapper)

	m := Subject{Resource: r, Form: Manifest, Holder: wrapper, Desired: object.Of(desired), Observed: object.Of(observed), path: "spec.forProvider.manifest"}
	if m.ID = m.Desired.Ref().ID; m.Kind == "" {
		return
	}
	if m.Name == "" {
		m.Name = cmp.Or(m.Observed.String("metadata", "name"), r.Name)
	}
	if observesOnly(spec) {
		ref := object.Object{"apiVersion": m.Desired["apiVersion"], "kind": m.Desired["kind"], "name": structpb.NewStringValue(m.Name), "namespace": structpb.NewStringValue(m.Namespace)}
		ix.listFields(ix.add(Subject{Resource: r, Form: Relay, Holder: wrapper, Desired: object.Object{"manifest": ref.Value()}, path: "spec.forProvider"}), nil)
		return
	}
	// A wrapped managed resource resolves its references on the target cluster.
	if m.Desired.Get("spec", "forProvider") != nil && m.Reported() != nil {
		m.Observed = m.Reported()
	}
	ix.main[r.Index] = ix.add(m)
	ix.addContents(ix.main[r.Index])
}

func observesOnly(spec object.Object) bool {
	policies := spec.List("managementPolicies")
	return spec.String("managementPolicy") == "Observe" || (len(policies) == 1 && policies[0].GetStringValue() == "Observe")
}

func (ix *Index) listFields(s *Subject, omit []*structpb.Value) {
	s.Fields = ix.fieldsOf(s, object.Root(s.path, s.Desired), omit)
	s.desiredCount = len(s.Fields)
	if s.Observed != nil && !s.IsCore(catalog.ConfigMap) && (s.Resource.Desired != nil || s.Managed && s.Form == Manifest) {
		s.Fields = slices.Concat(s.Fields, ix.fieldsOf(s, object.Root(s.path, s.Observed), omit))
	}
}

func (ix *Index) fieldsOf(s *Subject, root *object.Field, omit []*structpb.Value) []*object.Field {
	fields, ok := ix.flatten.Flatten(root, func(key string) bool {
		return key != "apiVersion" && key != "kind" && key != "metadata" && key != "status"
	}, omit...)
	if !ok && !slices.Contains(ix.TooDeep[max(len(ix.TooDeep)-1, 0):], s.Resource) {
		ix.TooDeep = append(ix.TooDeep, s.Resource)
	}
	return fields
}
