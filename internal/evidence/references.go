package evidence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// references follows the fields that name another resource: a managed
// resource's references and selectors, and those of any other kind.
func references(s *scene) {
	var selectors selectorIndex
	for t := range s.each() {
		for _, f := range t.fields {
			switch {
			case t.managed && !t.isSoftware() && isReferenceKey(f.Key) && f.Under(isParameters):
				s.addAll(t, s.referenced(t, f), f)
			case t.form == bare:
				s.addAll(t, s.namedBy(t, f), f)
			}
		}
		if t.managed && !t.isSoftware() {
			selectors.follow(s, t)
		}
	}
}

func isReferenceKey(key string) bool {
	return strings.HasSuffix(key, "Ref") || strings.HasSuffix(key, "Refs")
}

// referenced resolves a managed resource's xRef, which has a name but no kind.
func (s *scene) referenced(t *thing, f *object.Field) []*thing {
	name := f.Map.String("name")
	if name == "" || f.Map["key"] != nil {
		return nil
	}
	candidates := s.named(t, cmp.Or(f.Map.String("namespace"), t.Namespace), name, func(c *thing) bool { return mayReference(t, c) })
	if len(candidates) == 0 {
		return nil
	}
	resolved := resolvedValues(t, f)
	confirmed := slices.DeleteFunc(slices.Clone(candidates), func(c *thing) bool { return !c.hasAny(resolved) })
	for _, pool := range [][]*thing{confirmed, candidates} {
		if best := s.bestFit(t, f, pool); len(best) > 0 {
			return s.untied(t, f, preferStaying(t, best))
		}
	}
	// The field's name fits no candidate. If it names a kind, the target is not
	// here, and these only share its name.
	switch {
	case kinds.IsWellKnownNoun(s.words.stem(f).last()) && !slices.ContainsFunc(resolved, isDistinctive):
		return nil
	case len(resolved) > 0:
		return s.untied(t, f, confirmed)
	}
	return s.untied(t, f, candidates)
}

func mayReference(from, to *thing) bool {
	return to.family == from.family && to.resource != from.resource && !kinds.IsProviderConfig(to.GroupKind)
}

// resolvedValues returns what the provider has filled in beside a reference or a selector.
func resolvedValues(t *thing, f *object.Field) []string {
	base := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(f.Key, "Selector"), "Refs"), "Ref")
	var values []string
	for _, holder := range append(liveAt(t, f.Parent), f.Parent.Map) {
		for _, key := range []string{base, base + "s"} {
			values = append(values, holder.String(key))
			for _, item := range holder.List(key) {
				values = append(values, item.GetStringValue())
			}
		}
	}
	return slices.DeleteFunc(values, func(v string) bool { return v == "" })
}

// liveAt returns the observed maps at a field's path.
func liveAt(t *thing, f *object.Field) []object.Object {
	if f.Parent == nil {
		return []object.Object{t.live}
	}
	var found []object.Object
	for _, parent := range liveAt(t, f.Parent) {
		found = slices.AppendSeq(found, parent.Objects(f.Key))
	}
	return found
}

// hasAny says whether one of these values is the thing's external name, or is at the top of its status.
func (t *thing) hasAny(values []string) bool {
	if len(values) == 0 {
		return false
	}
	status := t.live.Object("status", "atProvider")
	for _, own := range []string{t.externalName(), status.String("id"), status.String("arn"), status.String("selfLink"), status.String("name"), status.String("email")} {
		if own != "" && slices.Contains(values, own) {
			return true
		}
	}
	return false
}

// untied returns the one candidate, or reports that several remain.
func (s *scene) untied(t *thing, f *object.Field, candidates []*thing) []*thing {
	if len(candidates) < 2 {
		return candidates
	}
	g := Gap{Resource: t.resource, Subject: f.Key, Problem: "has a " + text.Quote(f.Key) + " that fits several resources"}
	for _, c := range candidates[:min(len(candidates), maxCandidates)] {
		g.Candidates = append(g.Candidates, c.resource)
	}
	s.addGap(g)
	return nil
}
