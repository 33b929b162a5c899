package evidence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

func naming(s *index.Subject, f *object.Field, of subjects) use {
	return use{by: s.Alone(), of: of, need: Reference, why: "the {by} refers to the {of}", field: f}
}

// namedBy returns what a field names in Kubernetes' own styles: with a kind, as
// in sourceRef; by a map, as in issuerRef; or by a string, as in gatewayClassName.
// Secrets and ConfigMaps are left to their own evidence.
func namedBy(ix *index.Index, s *index.Subject, f *object.Field) subjects {
	if f.Map == nil {
		if s.Managed || f.Key == "name" || !ix.HasName(f.Text) || (!words.IsReferenceKey(f.Key) && !mayRefer(ix, s, f)) {
			return nil
		}
		return namedByStem(ix, s, f, cmp.Or(f.Parent.Map.String(strings.TrimSuffix(f.Key, "Name")+"Namespace"), s.Namespace), f.Text)
	}
	switch {
	case f.Key == "providerConfigRef":
		return nil
	case f.Map["kind"] != nil || isObjectReference(f.Key):
		return typed(ix, s, f.Map)
	case s.Managed:
		return nil
	}
	ref := f.Map
	if from := ref.Object("from"); from != nil {
		ref = from
	}
	// A map with more in it than a reference has describes something of its own.
	if name := ref.String("name"); ix.HasName(name) && (words.IsReferenceKey(f.Key) || len(ref) <= 3 || ref["namespace"] != nil || ref["create"] != nil) {
		return namedByStem(ix, s, f, cmp.Or(ref.String("namespace"), s.Namespace), name)
	}
	return nil
}

func namedByStem(ix *index.Index, s *index.Subject, f *object.Field, namespace, name string) subjects {
	candidates := ix.Named(s, namespace, name, func(c *index.Subject) bool {
		// An XR's providerConfigName is that of a cluster, whoever else has the same name.
		if catalog.IsProviderConfig(c.GroupKind) && f.Parent.Key == "parameters" {
			return reachesCluster(c)
		}
		return !catalog.IsData(c.GroupKind) && !c.Wrapper && (!c.Managed || s.Form == index.Bare) && mayName(s, c) && !c.IsCore("Namespace")
	})
	if best := index.PreferStaying(s, bestMatch(ix, s, ix.Words.Stem(f), candidates)); len(best) == 1 {
		return best
	}
	return nil
}

// bestMatch returns the subjects whose kind a field's name matches best.
func bestMatch(ix *index.Index, from *index.Subject, stem words.Phrase, candidates subjects) subjects {
	var best index.Best[*index.Subject]
	for _, c := range candidates {
		best.Offer(c, match(ix, stem, from, c))
	}
	return best.Items
}

func match(ix *index.Index, stem words.Phrase, from, to *index.Subject) int {
	return ix.Words.Match(stem, from.GroupKind, to.GroupKind, to.Known.Aliases)
}

// typed resolves a reference that has a kind, or that defaults to its holder's.
func typed(ix *index.Index, s *index.Subject, ref object.Object) subjects {
	want := object.GroupKind{Group: typedGroup(ref), Kind: ref.String("kind")}
	if want.Kind == "" {
		want = object.GroupKind{Group: cmp.Or(want.Group, s.Group), Kind: s.Kind}
	}
	if catalog.IsData(want) || want.Kind == "" {
		return nil
	}
	return index.PreferStaying(s, ix.Named(s, cmp.Or(ref.String("namespace"), s.Namespace), ref.String("name"), func(c *index.Subject) bool {
		return mayName(s, c) && c.Kind == want.Kind && (c.Group == want.Group || (want.Group == "" && ref["apiVersion"] == nil))
	}))
}

// mayName says whether a name can be a use. A chart that names a custom
// resource often runs its controller, unless that is known to be another.
func mayName(from, to *index.Subject) bool {
	if from.Form != index.Chart || to.BuiltIn {
		return true
	}
	return len(to.Known.Controllers) > 0 && !slices.ContainsFunc(to.Known.Controllers, func(e *catalog.Entry) bool { return slices.Contains(from.Install.Entries, e) })
}

func typedGroup(ref object.Object) string {
	return cmp.Or(object.Group(ref.String("apiVersion")), ref.String("apiGroup"), ref.String("group"))
}
