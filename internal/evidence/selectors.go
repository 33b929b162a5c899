package evidence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// A selectorIndex holds each provider's resources by kind, under each of their
// labels and under no label. It is built for the first unresolved selector.
type selectorIndex struct {
	ix      *index.Index
	byLabel map[labelKey][]subjects
}

type labelKey struct{ family, name, value string }

// follow foresees what a resource's selectors will choose, until its provider has resolved them.
func (x *selectorIndex) follow(r *result, s *index.Subject) {
	for _, f := range s.DesiredFields() {
		if !strings.HasSuffix(f.Key, "Selector") || (f.Map["matchLabels"] == nil && !f.Map.Bool("matchControllerRef")) || !f.Under(words.IsParameters) || isResolved(s, f) {
			continue
		}
		if x.byLabel == nil {
			x.build()
		}
		selected := x.selected(s, f)
		if !selectsMany(s, f) || !isOneKind(selected) {
			selected = r.untied(s, f, selected)
		}
		r.add(naming(s, f, selected))
	}
}

// isResolved says whether a reference or a value stands beside the selector, and so overrides it.
func isResolved(s *index.Subject, f *object.Field) bool {
	base := strings.TrimSuffix(f.Key, "Selector")
	return len(resolvedValues(s, f)) > 0 || slices.ContainsFunc(append(observedAt(s, f.Parent), f.Parent.Map), func(holder object.Object) bool {
		return holder.Object(base+"Ref") != nil || len(holder.List(base+"Refs")) > 0
	})
}

func selectsMany(s *index.Subject, f *object.Field) bool {
	return (strings.HasSuffix(f.Key, "sSelector") && !strings.HasSuffix(f.Key, "ssSelector")) || slices.Contains(s.Known.ListSelectors, f.Key)
}

func (x *selectorIndex) build() {
	x.byLabel = map[labelKey][]subjects{}
	add := func(key labelKey, s *index.Subject) {
		kinds := x.byLabel[key]
		if i := slices.IndexFunc(kinds, func(kind subjects) bool { return kind[0].Type == s.Type }); i >= 0 {
			kinds[i] = append(kinds[i], s)
			return
		}
		x.byLabel[key] = append(kinds, subjects{s})
	}
	for _, s := range x.ix.Subjects {
		if s.BuiltIn || s.Wrapper {
			continue
		}
		add(labelKey{family: s.Family}, s)
		for name, v := range s.Desired.Object("metadata", "labels") {
			add(labelKey{s.Family, name, v.GetStringValue()}, s)
		}
	}
}

// selected returns what the selector matches among the kinds that its name matches best.
func (x *selectorIndex) selected(s *index.Subject, f *object.Field) subjects {
	labels, sameXR := f.Map.Object("matchLabels"), f.Map.Bool("matchControllerRef")
	namespace := cmp.Or(f.Map.String("namespace"), s.Namespace)
	selects := func(c *index.Subject) bool {
		return mayReference(s, c) && (!sameXR || c.Resource.Parent == s.Resource.Parent) && c.Resource.Place != inventory.Dropped &&
			index.Nearness(s.Cluster, namespace, c.Cluster, c.Namespace) > 0 && x.ix.Inventory.HasLabels(c.Desired, labels)
	}
	var present []subjects
	for _, kind := range x.narrowest(s.Family, labels) {
		if slices.ContainsFunc(kind, selects) {
			present = append(present, kind)
		}
	}
	var selected subjects
	staying, many := 0, selectsMany(s, f)
	for _, kind := range x.likelyKinds(s, f, present) {
		// A few are enough to show a tie.
		for i := 0; i < len(kind) && (many || staying < maxCandidates); i++ {
			if c := kind[i]; selects(c) {
				if selected = append(selected, c); !c.Resource.Leaving {
					staying++
				}
			}
		}
	}
	return index.PreferStaying(s, selected)
}

// likelyKinds returns the kinds that a selector may mean: one where that is clear enough, several for a tie.
func (x *selectorIndex) likelyKinds(s *index.Subject, f *object.Field, present []subjects) []subjects {
	stem := x.ix.Words.Stem(f)
	var best index.Best[subjects]
	for _, kind := range present {
		best.Offer(kind, match(x.ix, stem, s, kind[0]))
	}
	// A weak match is enough only where the selector itself leaves one kind.
	if best.Score <= words.Loose || (best.Items[0][0].Type == s.Type && f.Map["matchLabels"] == nil) {
		if len(present) == 1 && (best.Score > words.NoMatch || !words.IsWellKnownNoun(stem.Last())) {
			return present
		}
		return nil
	}
	// A variant ties with the best kind: only the provider knows whether a Server or a FlexibleServer is meant.
	winner := best.Items[0][0]
	for _, kind := range present {
		c := kind[0]
		variant := (c.Group == winner.Group || winner.Group != s.Group) && c.Type != s.Type && strings.HasSuffix(c.Kind, winner.Kind)
		if variant && best.Score < words.Explained && !slices.ContainsFunc(best.Items, func(other subjects) bool { return other[0] == c }) {
			best.Items = append(best.Items, kind)
		}
	}
	return best.Items
}

// narrowest returns the shortest list that holds all that the labels match.
func (x *selectorIndex) narrowest(family string, labels object.Object) []subjects {
	size := func(key labelKey) (n int) {
		for _, kind := range x.byLabel[key] {
			n += len(kind)
		}
		return n
	}
	key := labelKey{family: family}
	for name, v := range labels {
		other := labelKey{family, name, v.GetStringValue()}
		if !inventory.IsInheritedLabel(name) && cmp.Or(size(other)-size(key), strings.Compare(name, key.name)) < 0 {
			key = other
		}
	}
	return x.byLabel[key]
}
