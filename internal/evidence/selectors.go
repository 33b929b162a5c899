package evidence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A selectorIndex holds each provider's resources by kind, under each of their
// labels and under no label. It is built for the first unresolved selector.
type selectorIndex map[labelKey][]*kindGroup

type labelKey struct{ family, name, value string }

type kindGroup struct {
	object.GroupKind

	things []*thing
}

// follow foresees what a resource's selectors will choose, until its provider has resolved them.
func (index *selectorIndex) follow(s *scene, t *thing) {
	for _, f := range t.writtenFields() {
		if f.Map == nil || !strings.HasSuffix(f.Key, "Selector") || (f.Map["matchLabels"] == nil && !f.Map.Bool("matchControllerRef")) || !f.Under(isParameters) || isResolved(t, f) {
			continue
		}
		if *index == nil {
			*index = newSelectorIndex(s)
		}
		selected := index.selected(s, t, f)
		if len(selected) > 1 && (!selectsMany(t, f) || !oneKind(selected)) {
			selected = s.untied(t, f, selected)
		}
		s.addAll(t, selected, f)
	}
}

// isResolved says whether a reference or a value stands beside the selector, and so overrides it.
func isResolved(t *thing, f *object.Field) bool {
	base := strings.TrimSuffix(f.Key, "Selector")
	return len(resolvedValues(t, f)) > 0 || slices.ContainsFunc(append(liveAt(t, f.Parent), f.Parent.Map), func(holder object.Object) bool {
		return holder.Object(base+"Ref") != nil || len(holder.List(base+"Refs")) > 0
	})
}

func selectsMany(t *thing, f *object.Field) bool {
	plural := strings.HasSuffix(f.Key, "sSelector") && !strings.HasSuffix(f.Key, "ssSelector")
	return plural || kinds.SelectsMany(t.Group, t.Kind, f.Key, !isParameters(f.Parent.Key))
}

func oneKind(things []*thing) bool {
	return !slices.ContainsFunc(things, func(t *thing) bool { return t.GroupKind != things[0].GroupKind })
}

func newSelectorIndex(s *scene) selectorIndex {
	index := selectorIndex{}
	add := func(key labelKey, t *thing) {
		i := slices.IndexFunc(index[key], func(g *kindGroup) bool { return g.GroupKind == t.GroupKind })
		if i < 0 {
			i, index[key] = len(index[key]), append(index[key], &kindGroup{GroupKind: t.GroupKind})
		}
		index[key][i].things = append(index[key][i].things, t)
	}
	for _, t := range s.things {
		if t.Kind == "" || t.isSoftware() {
			continue
		}
		add(labelKey{family: t.family}, t)
		for name, v := range t.written.Object("metadata", "labels") {
			add(labelKey{t.family, name, v.GetStringValue()}, t)
		}
	}
	return index
}

// selected returns what the selector matches among the kinds that its name fits best.
func (index *selectorIndex) selected(s *scene, t *thing, f *object.Field) []*thing {
	labels, sameXR := f.Map.Object("matchLabels"), f.Map.Bool("matchControllerRef")
	namespace := cmp.Or(f.Map.String("namespace"), t.Namespace)
	misses := func(c *thing) bool {
		return !mayReference(t, c) || (sameXR && c.resource.Parent != t.resource.Parent) || c.resource.Place == inventory.Dropped ||
			nearness(t.cluster, namespace, c.cluster, c.Namespace) == 0 || !s.inv.HasLabels(c.written, labels)
	}
	var present []*kindGroup
	for _, g := range index.narrowest(t.family, labels) {
		if slices.ContainsFunc(g.things, func(c *thing) bool { return !misses(c) }) {
			present = append(present, g)
		}
	}
	var selected []*thing
	staying, many := 0, selectsMany(t, f)
	for _, g := range s.likelyKinds(t, f, present) {
		// A few are enough to show a tie.
		for i := 0; i < len(g.things) && (many || staying < maxCandidates); i++ {
			if c := g.things[i]; !misses(c) {
				if selected = append(selected, c); !c.resource.Leaving {
					staying++
				}
			}
		}
	}
	return preferStaying(t, selected)
}

// likelyKinds returns the kinds that a selector may mean: one where that is clear enough, several for a tie.
func (s *scene) likelyKinds(t *thing, f *object.Field, present []*kindGroup) []*kindGroup {
	stem := s.words.stem(f)
	var best nearest[*kindGroup]
	for _, g := range present {
		best.offer(g, s.words.fit(stem, t.GroupKind, g.GroupKind))
	}
	// A weak fit is enough only where the target must be in this XR, and one kind is left.
	if best.score <= fitLoose || (best.items[0].GroupKind == t.GroupKind && f.Map["matchLabels"] == nil) {
		if len(present) == 1 && f.Map.Bool("matchControllerRef") && (best.score > fitNone || !kinds.IsWellKnownNoun(stem.last())) {
			return present
		}
		return nil
	}
	// A variant ties with the best kind: only the provider knows whether a Server or a FlexibleServer is meant.
	winner := best.items[0]
	for _, g := range present {
		variant := (g.Group == winner.Group || winner.Group != t.Group) && g.GroupKind != t.GroupKind && strings.HasSuffix(g.Kind, winner.Kind)
		if variant && best.score < fitExplained && !slices.Contains(best.items, g) {
			best.items = append(best.items, g)
		}
	}
	return best.items
}

// narrowest returns the shortest list that holds all that the labels match.
func (index *selectorIndex) narrowest(family string, labels object.Object) []*kindGroup {
	size := func(groups []*kindGroup) (n int) {
		for _, g := range groups {
			n += len(g.things)
		}
		return n
	}
	key := labelKey{family: family}
	for name, v := range labels {
		other := labelKey{family, name, v.GetStringValue()}
		if !inventory.IsInheritedLabel(name) && cmp.Or(size((*index)[other])-size((*index)[key]), strings.Compare(name, key.name)) < 0 {
			key = other
		}
	}
	return (*index)[key]
}
