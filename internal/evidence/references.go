package evidence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// references follows the fields that name another resource: a managed
// resource's references and selectors, and those of any other bare resource.
func references(ix *index.Index) result {
	var r result
	selectors, makers := selectorIndex{ix: ix}, newMakers(ix)
	for s := range r.users(ix) {
		for i, f := range s.Fields {
			switch {
			case s.External() && words.IsReferenceKey(f.Key) && f.Under(words.IsParameters):
				r.add(naming(s, f, r.untied(s, f, referenced(ix, s, f))))
			case s.Wrapper && isObjectReference(f.Key):
				r.dependsOn(makers, s, f, i < len(s.DesiredFields()))
			case s.Form == index.Bare:
				r.add(naming(s, f, namedBy(ix, s, f)))
			}
		}
		if s.External() {
			selectors.follow(&r, s)
		}
	}
	return r
}

// dependsOn follows one of an Object's references. provider-kubernetes puts a
// finalizer on the target, and cannot delete the Object without it.
func (r *result) dependsOn(makers *makers, s *index.Subject, f *object.Field, desired bool) {
	found := typed(makers.ix, s, f.Map)
	r.add(naming(s, f, found))
	for _, target := range found {
		// A fatal result over an observed field would keep that field from ever changing.
		if desired && target.Form == index.Bare {
			r.order(s, target, f.Path(), false)
		}
	}
	if len(found) > 0 {
		return
	}
	if chart := makers.ofReference(s, f.Map); chart != nil {
		r.add(use{by: s.Alone(), of: chart.Alone(), need: Reference, why: "the {by} depends on what the {of} installs", field: f, evidence: v1beta1.FeatureCharts})
	}
}

// referenced returns what a managed resource's xRef may mean. It has a name but no kind.
func referenced(ix *index.Index, s *index.Subject, f *object.Field) subjects {
	name := f.Map.String("name")
	if name == "" || f.Map["key"] != nil {
		return nil
	}
	candidates := ix.Named(s, cmp.Or(f.Map.String("namespace"), s.Namespace), name, func(c *index.Subject) bool { return mayReference(s, c) })
	stem := ix.Words.Stem(f)
	if len(candidates) == 0 || (len(candidates) == 1 && match(ix, stem, s, candidates[0]) > words.NoMatch) {
		return candidates
	}
	resolved := resolvedValues(s, f)
	confirmed := index.Where(candidates, func(c *index.Subject) bool { return isKnownAs(c, resolved) })
	for _, pool := range []subjects{confirmed, candidates} {
		if best := bestMatch(ix, s, stem, pool); len(best) > 0 {
			return index.PreferStaying(s, best)
		}
	}
	// The field's name matches no candidate. If it names a kind, the target is not
	// here, and these only share its name.
	switch {
	case words.IsWellKnownNoun(stem.Last()) && !slices.ContainsFunc(resolved, words.IsDistinctive):
		return nil
	case len(resolved) == 0:
		return candidates
	case len(confirmed) > 0:
		return confirmed
	}
	// A resolver may take any field of its target, as Vault's does a mount's accessor.
	return index.Where(candidates, func(c *index.Subject) bool {
		for _, v := range c.Observed.Object("status", "atProvider") {
			if slices.Contains(resolved, v.GetStringValue()) {
				return true
			}
		}
		return false
	})
}

func mayReference(from, to *index.Subject) bool {
	return to.Family == from.Family && to.Resource != from.Resource && !catalog.IsProviderConfig(to.GroupKind)
}

// resolvedValues returns what the provider has filled in beside a reference or a selector.
func resolvedValues(s *index.Subject, f *object.Field) []string {
	base := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(f.Key, "Selector"), "Refs"), "Ref")
	var values []string
	for _, holder := range append(observedAt(s, f.Parent), f.Parent.Map) {
		for _, key := range []string{base, base + "s"} {
			values = append(values, holder.String(key))
			for _, item := range holder.List(key) {
				values = append(values, item.GetStringValue())
			}
		}
	}
	return slices.DeleteFunc(values, func(v string) bool { return v == "" })
}

// observedAt returns the observed maps at a field's path.
func observedAt(s *index.Subject, f *object.Field) []object.Object {
	if f.Parent == nil {
		return []object.Object{s.Observed}
	}
	var found []object.Object
	for _, parent := range observedAt(s, f.Parent) {
		found = slices.AppendSeq(found, parent.Objects(f.Key))
	}
	return found
}

// isKnownAs says whether one of these values is a resource's external name, or an id in its status.
func isKnownAs(s *index.Subject, values []string) bool {
	status := s.Observed.Object("status", "atProvider")
	return slices.ContainsFunc([]string{s.ExternalName(), status.String("id"), status.String("arn"), status.String("selfLink"), status.String("name"), status.String("email")},
		func(own string) bool { return slices.Contains(values, own) })
}

// untied returns the one candidate, or reports that several remain.
func (r *result) untied(s *index.Subject, f *object.Field, candidates subjects) subjects {
	if len(candidates) < 2 {
		return candidates
	}
	g := Gap{Resource: s.Resource, Subject: f.Key, Problem: "has a " + text.Quote(f.Key) + " that fits several resources"}
	for _, c := range candidates[:min(len(candidates), maxCandidates)] {
		g.Candidates = append(g.Candidates, c.Resource)
	}
	r.gaps = append(r.gaps, g)
	return nil
}
