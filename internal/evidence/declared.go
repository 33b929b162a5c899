package evidence

import (
	"cmp"
	"maps"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A declaredRef is a reference that the catalog describes, and what it leads to.
type declaredRef struct {
	*catalog.Reference

	from    *index.Subject
	targets subjects
	// observed is set where only observed state has the reference, as a bound volume's has its claimRef.
	observed bool
}

type declaredRefs []declaredRef

// declaredReferences follows the references that the catalog describes.
func declaredReferences(ix *index.Index) declaredRefs {
	var refs declaredRefs
	tables := map[*catalog.Reference]*targetTable{}
	for s := range ix.Users() {
		for i := range s.Known.Refers {
			ref := &s.Known.Refers[i]
			if tables[ref] == nil {
				tables[ref] = newTargetTable(ix, ref)
			}
			found := declaredRef{Reference: ref, from: s, targets: tables[ref].follow(s, s.Desired)}
			if len(found.targets) == 0 {
				found.targets, found.observed = tables[ref].follow(s, s.Reported()), true
			}
			if found.observed = found.observed || s.Resource.Desired == nil; len(found.targets) > 0 {
				refs = append(refs, found)
			}
		}
	}
	return refs
}

// uses returns the references as uses, or as the orders that finalizers keep.
func (refs declaredRefs) uses() result {
	var r result
	for _, ref := range refs {
		path := ref.from.Path(cmp.Or(ref.Field.String(), "kind"))
		if ref.Waits == "" || ref.Waits == catalog.TargetWaits {
			r.add(use{by: ref.from.Alone(), of: ref.targets, need: ref.Need, why: cmp.Or(ref.Why, "the {by} refers to the {of}"), path: path, connects: ref.Connects})
		}
		// An Object waits for its manifest, so a finalizer's order holds for wrappers too.
		for _, target := range ref.targets {
			switch ref.Waits {
			case catalog.TargetWaits:
				r.order(ref.from, target, "a finalizer on what "+path+" names", ref.observed)
			case catalog.SelfWaits:
				r.order(target, ref.from, "a finalizer that waits for what "+path+" names", ref.observed)
			default:
			}
		}
	}
	r.keepTeardownOrder(refs.parts())
	return r
}

// A targetTable lists what one kind of reference can lead to, by name or by label.
type targetTable struct {
	*catalog.Reference

	byName map[index.Name]subjects
}

// anyNamespace is no valid namespace.
const anyNamespace = "*"

func newTargetTable(ix *index.Index, ref *catalog.Reference) *targetTable {
	t := &targetTable{Reference: ref}
	for _, s := range ix.OfKinds(func(gk object.GroupKind, _ *index.Type) bool { return gk.Kind != "" && catalog.MatchesAny(ref.To, gk) }) {
		if ref.Labelled != "" && s.Desired.Label(ref.Labelled) == "" {
			continue
		}
		if t.byName == nil {
			t.byName = map[index.Name]subjects{}
		}
		for _, name := range distinct(t.namesOf(s)) {
			for _, key := range []index.Name{{Namespace: s.Namespace, Name: name}, {Namespace: anyNamespace, Name: name}} {
				t.byName[key] = append(t.byName[key], s)
			}
		}
	}
	return t
}

func (t *targetTable) namesOf(s *index.Subject) []string {
	switch {
	case t.Selector:
		var names []string
		for key, v := range t.labelsOf(s) {
			names = append(names, key+"="+v.GetStringValue())
		}
		return names
	case t.Field == nil && t.Template == nil:
		return []string{""}
	case t.By == nil:
		return []string{s.Name, s.ExternalName()}
	}
	names := catalog.Texts(s.Desired, t.By...)
	for _, by := range t.By {
		if by[0] == "stringData" {
			names = append(names, decoded(s.Desired.String("data", by[len(by)-1])))
		}
	}
	return names
}

func (t *targetTable) labelsOf(s *index.Subject) object.Object {
	if t.By == nil {
		return s.Desired.Object("metadata", "labels")
	}
	return s.Desired.Object(t.By[0]...)
}

// follow returns what the reference leads to from one of a subject's bodies.
func (t *targetTable) follow(s *index.Subject, body object.Object) subjects {
	switch {
	case t.byName == nil || body == nil:
		return nil
	case t.Selector:
		return t.selected(s, body)
	case t.Field == nil && t.Template == nil:
		return t.nearest(s, index.Name{Namespace: s.Namespace}, func(*index.Subject) bool { return true })
	}
	var found subjects
	for _, m := range t.In(s.ID, body) {
		named := t.nearest(s, index.Name{Namespace: m.Namespace, Name: m.Name}, func(c *index.Subject) bool { return m.Kind == "" || c.Kind == m.Kind })
		// Of namesakes, only one that holds others can be meant.
		if !isOneKind(named) {
			named = index.Where(named, func(c *index.Subject) bool { return c.Is(catalog.Hub | catalog.Server) })
		}
		if isOneKind(named) {
			found = append(found, named...)
		}
	}
	return found
}

func isOneKind(list subjects) bool {
	return !slices.ContainsFunc(list, func(s *index.Subject) bool { return s.Type != list[0].Type })
}

func (t *targetTable) selected(s *index.Subject, body object.Object) subjects {
	var found subjects
	for _, v := range t.Field.In(body) {
		want := object.Of(v)
		if want["matchLabels"] != nil {
			want = want.Object("matchLabels")
		}
		var narrowest index.Name
		for _, key := range slices.Sorted(maps.Keys(want)) {
			if name := (index.Name{Namespace: s.Namespace, Name: key + "=" + want.String(key)}); narrowest.Name == "" || t.count(name) < t.count(narrowest) {
				narrowest = name
			}
		}
		found = append(found, t.nearest(s, narrowest, func(c *index.Subject) bool { return hasAll(t.labelsOf(c), want) })...)
	}
	return found
}

func (t *targetTable) count(name index.Name) int {
	return len(t.byName[index.Name{Namespace: anyNamespace, Name: name.Name}])
}

func hasAll(labels, want object.Object) bool {
	for key, v := range want {
		if labels.String(key) != v.GetStringValue() {
			return false
		}
	}
	return true
}

func (t *targetTable) nearest(from *index.Subject, name index.Name, accept func(*index.Subject) bool) subjects {
	keys := []index.Name{name, {Name: name.Name}}
	if t.AnyNamespace || name.Namespace == "" {
		keys = []index.Name{{Namespace: anyNamespace, Name: name.Name}}
	}
	var best index.Best[*index.Subject]
	for _, key := range keys {
		for _, c := range t.byName[key] {
			score := index.Nearness(from.Cluster, "", c.Cluster, "")
			// A role in a cloud is the same from every cluster.
			if c.External() && !from.Managed {
				score = 1
			}
			if score > 0 && c.Namespace == name.Namespace {
				score++
			}
			if c.Resource != from.Resource && accept(c) {
				best.Offer(c, score)
			}
		}
	}
	return index.PreferStaying(from, best.Items)
}
