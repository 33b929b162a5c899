package evidence

import (
	"cmp"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// siblings finds how the resources of an operator that the catalog does not
// know name each other: in a label, by a selector, or in a field of any name.
func siblings(ix *index.Index) result {
	var r result
	var groups grouped[string, *index.Subject]
	for _, s := range ix.OfKinds(func(_ object.GroupKind, t *index.Type) bool { return !t.BuiltIn && t.Known.Controllers == nil }) {
		if !s.Managed && !catalog.IsProviderConfig(s.GroupKind) && len(s.Resource.Children) == 0 {
			groups.add(s.Group, s)
		}
	}
	for _, group := range groups.all() {
		if isOneKind(group) {
			continue
		}
		var labelled grouped[label, *index.Subject]
		for _, s := range group {
			for key, v := range s.Desired.Object("metadata", "labels") {
				labelled.add(label{key, v.GetStringValue()}, s)
			}
		}
		for i := 0; i < len(group) && !ix.Stopped(); i++ {
			r.parentInLabel(ix, group[i])
			for _, f := range group[i].DesiredFields() {
				u := naming(group[i], f, siblingIn(ix, group[i], f, &labelled))
				u.guess = true
				r.add(u)
			}
		}
	}
	return r
}

func isSibling(s, other *index.Subject) bool { return other.Group == s.Group && other.Kind != s.Kind }

// siblingIn returns the siblings that a field selects, or the one whose name it holds.
func siblingIn(ix *index.Index, s *index.Subject, f *object.Field, labelled *grouped[label, *index.Subject]) subjects {
	if want := f.Map.Object("matchLabels"); len(want) > 0 && !words.ContainsAny(f.Key, "pod", "node", "namespace") && f.Key != "selector" {
		var found subjects
		for key, v := range want {
			found = index.Where(labelled.lists[label{key, v.GetStringValue()}], func(c *index.Subject) bool {
				return isSibling(s, c) && index.Nearness(s.Cluster, s.Namespace, c.Cluster, c.Namespace) > 0 && hasAll(c.Desired.Object("metadata", "labels"), want)
			})
			break
		}
		if best := bestMatch(ix, s, ix.Words.Stem(f), found); len(best) > 0 || !isOneKind(found) {
			return best
		}
		return found
	}
	// A resource's own name, or its Secret's, is often that of its neighbours too.
	name := cmp.Or(f.Text, f.Map.String("name"))
	refers := words.IsReferenceKey(f.Key) || (name != s.Name && words.IsWellKnownNoun(ix.Words.Stem(f).Last()))
	if !ix.HasName(name) || !refers || f.Key == "name" || f.Map["kind"] != nil || kindNamedBy(f.Key) != "" || f.Under(words.IsFreeText) {
		return nil
	}
	found := index.PreferStaying(s, ix.Named(s, cmp.Or(f.Map.String("namespace"), s.Namespace), name, func(c *index.Subject) bool { return isSibling(s, c) }))
	if len(found) != 1 {
		return nil
	}
	return found
}

// parentInLabel finds the parent that a resource names in a label of its
// operator's own domain, as acme.example/cluster on a topic of kafka.acme.example.
func (r *result) parentInLabel(ix *index.Index, s *index.Subject) {
	for key, v := range s.Desired.Object("metadata", "labels") {
		domain, noun, _ := strings.Cut(key, "/")
		if !strings.HasSuffix(s.Group, domain) || !ix.HasName(v.GetStringValue()) {
			continue
		}
		found := ix.Named(s, s.Namespace, v.GetStringValue(), func(c *index.Subject) bool { return isSibling(s, c) })
		stem := ix.Words.Stem(object.Root(noun, nil))
		if best := bestMatch(ix, s, stem, found); len(best) > 0 || !words.IsWellKnownNoun(stem.Last()) {
			found = best
		}
		if len(found) == 1 {
			r.add(use{by: s.Alone(), of: found, need: Host, why: "a label says that the {by} belongs to the {of}", path: s.Path("metadata.labels"), guess: true})
		}
	}
}
