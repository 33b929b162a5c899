package evidence

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
)

// links are the references among resources, walkable in both directions. Each
// resource is known by its main subject.
type links struct {
	ix    *index.Index
	nodes []node
	// walk numbers each walk, so that marks need no clearing.
	walk int
}

type node struct {
	// uses and users are the links from and to the node. Attached has the users of its own provider.
	uses, users, attached subjects
	seen                  int
}

func (l *links) at(s *index.Subject) *node { return &l.nodes[s.Resource.Index] }

func newLinks(ix *index.Index, uses []use, steps []teardownStep) *links {
	l := &links{ix: ix, nodes: make([]node, len(ix.Inventory.Resources))}
	linked := map[[2]int]bool{}
	link := func(by, of *index.Subject, owned bool) {
		pair := [2]int{by.Resource.Index, of.Resource.Index}
		by, of = ix.Main(by.Resource), ix.Main(of.Resource)
		if by == of || linked[pair] || catalog.IsProviderConfig(by.GroupKind) || catalog.IsProviderConfig(of.GroupKind) {
			return
		}
		linked[pair] = true
		l.at(by).uses, l.at(of).users = append(l.at(by).uses, of), append(l.at(of).users, by)
		if owned || (by.Family == of.Family && !by.BuiltIn && !by.Wrapper) {
			l.at(of).attached = append(l.at(of).attached, by)
		}
	}
	for _, step := range steps {
		if step.owned {
			link(step.first, step.then, true)
		}
	}
	for i := range uses {
		if u := &uses[i]; isLink(u) {
			for _, of := range u.of {
				link(u.by[0], of, false)
			}
		}
	}
	return l
}

// isLink says whether a use joins two pieces of infrastructure. An Object's relay of a Secret is one too.
func isLink(u *use) bool {
	switch u.evidence {
	case v1beta1.FeatureReferences:
		return u.path != teardownProof
	case v1beta1.FeatureValues:
		return true
	default:
		return u.field != nil && catalog.IsObject(u.by[0].Resource.GroupKind)
	}
}

// closure returns some subjects and all that a kind of link leads to from them.
func (l *links) closure(start subjects, next func(*index.Subject) subjects) subjects {
	l.walk++
	var found subjects
	visit := func(list subjects) {
		for _, s := range list {
			if l.at(s).seen != l.walk {
				l.at(s).seen = l.walk
				found = append(found, s)
			}
		}
	}
	visit(start)
	for i := 0; i < len(found); i++ { //nolint:intrange // The list grows as it is walked.
		visit(next(found[i]))
	}
	return found
}

func (l *links) uses(s *index.Subject) subjects { return l.at(s).uses }

// isServer says whether a subject is a cluster or a database, and not an instance of one.
func (l *links) isServer(s *index.Subject) bool {
	return s.Is(catalog.Server) && !slices.ContainsFunc(l.uses(s), func(of *index.Subject) bool { return of.Is(catalog.Server) && of.Family == s.Family })
}

// serversBehind returns the servers that a Secret's producer stands for. One
// that stands for none, such as a service account's key, is its own.
func (l *links) serversBehind(producer *index.Subject) subjects {
	found := l.closure(subjects{producer}, func(s *index.Subject) subjects {
		if l.isServer(s) {
			return nil
		}
		return l.uses(s)
	})
	if found = slices.DeleteFunc(found, func(s *index.Subject) bool { return !l.isServer(s) }); len(found) > 0 {
		return found
	}
	return subjects{producer}
}
