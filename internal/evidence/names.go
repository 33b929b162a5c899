package evidence

import (
	"cmp"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// namedBy returns what a field names in Kubernetes' own styles: with a kind, as
// in sourceRef; by a map, as in issuerRef; or by a string, as in gatewayClassName.
// Secrets and ConfigMaps are left to their own evidence.
func (s *scene) namedBy(t *thing, f *object.Field) []*thing {
	if f.Map == nil {
		if !s.names.has(f.Text) || f.Key == "name" || t.managed || (kinds.InClusterAPI(t.Group) && f.Key == "clusterName") || !mayRefer(s, t, f) {
			return nil
		}
		return s.namedByStem(t, f, t.Namespace, f.Text)
	}
	switch {
	case f.Key == "providerConfigRef" || slices.Contains(kinds.PartFields(t.GroupKind), f.Key):
		return nil
	case f.Map["kind"] != nil || f.Key == "dependsOn" || f.Key == "patchesFrom":
		return s.typed(t, f.Map)
	case t.managed:
		return nil
	}
	ref := f.Map
	if from := ref.Object("from"); from != nil {
		ref = from
	}
	// A map with more in it than a reference has is a thing in itself.
	if !isReferenceKey(f.Key) && len(ref) > 3 {
		return nil
	}
	return s.namedByStem(t, f, cmp.Or(ref.String("namespace"), t.Namespace), ref.String("name"))
}

func (s *scene) namedByStem(t *thing, f *object.Field, namespace, name string) []*thing {
	candidates := s.named(t, namespace, name, func(c *thing) bool {
		return !kinds.IsData(c.GroupKind) && (c.form != bare || !c.isSoftware()) && (!c.managed || t.form == bare) && mayName(t, c)
	})
	if best := preferStaying(t, s.bestFit(t, f, candidates)); len(best) == 1 {
		return best
	}
	return nil
}

// typed resolves a reference that has a kind, or that defaults to its holder's.
func (s *scene) typed(t *thing, ref object.Object) []*thing {
	want := object.GroupKind{Group: typedGroup(ref), Kind: ref.String("kind")}
	if want.Kind == "" {
		want = object.GroupKind{Group: cmp.Or(want.Group, t.Group), Kind: t.Kind}
	}
	if kinds.IsData(want) || want.Kind == "" {
		return nil
	}
	found := s.named(t, cmp.Or(ref.String("namespace"), t.Namespace), ref.String("name"), func(c *thing) bool {
		return mayName(t, c) && c.Kind == want.Kind && (c.Group == want.Group || (want.Group == "" && ref["apiVersion"] == nil))
	})
	return preferStaying(t, found)
}

// mayName says whether a name can be a use. A chart that names a custom resource often runs its controller.
func mayName(from, to *thing) bool { return from.form != chart || kinds.IsBuiltIn(to.Group) }

func typedGroup(ref object.Object) string {
	return cmp.Or(object.Group(ref.String("apiVersion")), ref.String("apiGroup"), ref.String("group"))
}
