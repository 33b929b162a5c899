package evidence

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// grants finds the grants and paths that are attached to what a resource uses:
// a role's policies, a vault's access policy, a network's service connection.
func grants(ix *index.Index, l *links, uses []use) result {
	var r result
	gates := ix.OfKinds(func(_ object.GroupKind, t *index.Type) bool { return t.Is(catalog.Grant) || t.Known.Opens != nil })
	if len(gates) == 0 {
		return r
	}
	var users grouped[*index.Subject, *index.Subject]
	for i := range uses {
		for _, of := range uses[i].of {
			if !of.BuiltIn && len(l.at(of).users) > 0 {
				users.add(of, uses[i].by...)
			}
		}
	}
	for _, role := range ix.With(catalog.Identity) {
		by := index.Where(distinct(users.lists[role]), func(s *index.Subject) bool { return !s.Is(catalog.Grant | catalog.Policy | catalog.Identity) })
		of := index.Where(l.at(role).users, func(s *index.Subject) bool { return s.Is(catalog.Grant) })
		r.add(use{by: by, of: of, need: Access, why: "the {of} gives rights to the identity that the {by} acts as", path: "rights of " + role.Resource.String()})
	}

	opened := openings(ix, l, gates)
	for o, of := range opened.all() {
		if ix.Stopped() {
			break
		}
		u := use{of: distinct(of), need: Access, why: o.Why, path: "a name that both have"}
		if o.target != nil {
			u.path = "attached to " + o.target.Resource.String()
		}
		u.by = o.users(ix, l, distinct(users.lists[o.target]))
		r.add(u)
	}
	return r
}

// An opening is a way into one target. That is composed, or else only named.
type opening struct {
	*catalog.Opening

	target *index.Subject
	name   string
}

// openings returns the grants and paths that open each target.
func openings(ix *index.Index, l *links, gates subjects) grouped[opening, *index.Subject] {
	var opened grouped[opening, *index.Subject]
	for _, gate := range gates {
		for i := range gate.Known.Opens {
			o := &gate.Known.Opens[i]
			targets := index.Where(l.uses(gate), func(s *index.Subject) bool { return catalog.MatchesAny(o.To, s.GroupKind) })
			for _, target := range targets {
				opened.add(opening{Opening: o, target: target}, gate)
			}
			if names := namesOf(ix, gate, o.Noun); len(targets) == 0 && len(names) > 0 {
				opened.add(opening{Opening: o, name: slices.Min(names)}, gate)
			}
		}
	}
	return opened
}

// users returns who needs an opening, given who uses its target.
func (o opening) users(ix *index.Index, l *links, direct subjects) subjects {
	isMeant := func(s *index.Subject) bool { return catalog.MatchesAny(o.For, s.GroupKind) }
	switch {
	case o.target == nil:
		return index.Where(ix.Subjects, func(s *index.Subject) bool { return isMeant(s) && slices.Contains(namesOf(ix, s, o.Noun), o.name) })
	case o.For == nil:
		// A bucket's versioning is a setting of the bucket, and does not go through its policy.
		return index.Where(direct, func(s *index.Subject) bool {
			return !s.Is(catalog.Connective|catalog.Grant|catalog.Policy|catalog.Identity) && s.Known.Opens == nil && (s.Group != o.target.Group || !strings.HasPrefix(s.Kind, o.target.Kind))
		})
	}
	// A NAT gateway is in a network by way of its subnet.
	near := slices.Clone(direct)
	for _, s := range l.at(o.target).attached {
		if s.Is(catalog.Hub) {
			near = append(near, l.at(s).users...)
		}
	}
	return index.Where(distinct(near), isMeant)
}

// namesOf returns the names in a subject's fields that end in a noun, as network and privateNetworkRef do.
func namesOf(ix *index.Index, s *index.Subject, noun string) []string {
	var names []string
	for _, f := range s.Fields {
		if noun != "" && f.Text != "" && ix.Words.Stem(f).Last() == noun {
			names = append(names, words.LastPart(f.Text))
		}
	}
	return names
}
