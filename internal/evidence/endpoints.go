package evidence

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// endpoints finds what keeps a cluster or a database answering. Such resources
// point at the server, so nothing that follows references forwards finds them.
func endpoints(ix *index.Index, l *links, uses []use, stated []Edge) result {
	var r result
	clients := clientsOf(l, uses)
	if len(clients.keys) == 0 {
		return r
	}
	t := newTerritory(l, uses, stated)
	for _, server := range distinct(slices.Concat(index.Where(ix.With(catalog.Server), l.isServer), clients.keys)) {
		t.survey(server)
	}
	for server, by := range clients.all() {
		if ix.Stopped() {
			break
		}
		by = distinct(by)
		r.add(use{by: by, of: t.supporters(server, by), need: Access, why: "the {by}'s server stops answering without the {of}", path: "keeps " + server.Resource.String() + " answering"})
	}
	return r
}

// clientsOf returns the clusters and databases, with those that log in to each.
func clientsOf(l *links, uses []use) grouped[*index.Subject, *index.Subject] {
	var clients grouped[*index.Subject, *index.Subject]
	behind := map[*index.Subject]subjects{}
	for i := range uses {
		if !uses[i].connects {
			continue
		}
		for _, of := range uses[i].of {
			if of = l.ix.Main(of.Resource); of.Resource == uses[i].by[0].Resource {
				continue
			}
			if behind[of] == nil {
				behind[of] = l.serversBehind(of)
			}
			for _, server := range behind[of] {
				clients.add(server, uses[i].by...)
			}
		}
	}
	// Fields are read in no fixed order.
	slices.SortFunc(clients.keys, byPosition)
	return clients
}

func byPosition(a, b *index.Subject) int { return a.Resource.Index - b.Resource.Index }

// A territory says which server each resource belongs to.
type territory struct {
	*links

	marks []mark
	// dependants use a resource by any evidence.
	dependants []subjects
}

type mark struct {
	// servers counts the servers that stand on the resource, and server is the last of them.
	servers int
	server  *index.Subject
	// member is set on a server, and on what is attached to one.
	member bool

	mine, barred int
}

func newTerritory(l *links, uses []use, stated []Edge) *territory {
	t := &territory{links: l, marks: make([]mark, len(l.nodes)), dependants: make([]subjects, len(l.nodes))}
	for i := range stated {
		if e := &stated[i]; e.Strength != Inherent {
			t.dependants[e.Of.Index] = append(t.dependants[e.Of.Index], l.ix.Main(e.By))
		}
	}
	for i := range uses {
		// A group of many on many is presumed, and says nothing of who logs in.
		if u := &uses[i]; len(u.by) == 1 || len(u.of) == 1 {
			for _, of := range u.of {
				t.dependants[of.Resource.Index] = append(t.dependants[of.Resource.Index], u.by...)
			}
		}
	}
	return t
}

func (t *territory) mark(s *index.Subject) *mark { return &t.marks[s.Resource.Index] }

// members returns a server and what is attached to it: node groups, instances, add-ons, users.
func (t *territory) members(server *index.Subject) subjects {
	return t.closure(subjects{server}, func(s *index.Subject) subjects {
		return slices.DeleteFunc(slices.Clone(t.at(s).attached), t.isServer)
	})
}

// survey marks a server's members, and all that they stand on.
func (t *territory) survey(server *index.Subject) {
	members := t.members(server)
	for _, s := range members {
		t.mark(s).member = true
	}
	for _, s := range t.closure(members, t.uses) {
		t.mark(s).servers++
		t.mark(s).server = server
	}
}

// supporters returns a server's members, and the rules, routes and grants on
// what they stand on. It leaves out the server's own users, and what belongs to
// other servers, so that many clusters on one network do not all use each other.
func (t *territory) supporters(server *index.Subject, clients subjects) subjects {
	users := t.closure(clients, func(s *index.Subject) subjects { return t.dependants[s.Resource.Index] })
	turn := t.walk
	usingXRs := map[*inventory.Resource]bool{}
	for i, s := range users {
		t.mark(s).barred = turn
		if top := s.Resource.Top(); i >= len(clients) && top != s.Resource && top != server.Resource.Top() {
			usingXRs[top] = true
		}
	}
	// A composed XR that uses a cluster may attach things to it, a pod identity say. Those
	// serve that XR and not the cluster, unless they are its nodes.
	barred := func(s *index.Subject) bool {
		// A pod identity whose pods are known is for those, and not for all on the cluster.
		return t.mark(s).barred == turn || (s.Known.Admits != nil && t.dependants[s.Resource.Index] != nil) || (usingXRs[s.Resource.Top()] && !s.Is(catalog.Nodes) && !s.Is(catalog.Server))
	}
	found := slices.DeleteFunc(t.members(server), barred)
	ground := t.closure(found, t.uses)
	for _, s := range ground {
		t.mark(s).mine = turn
	}
	foreign := func(s *index.Subject) bool { return t.mark(s).servers > 0 && t.mark(s).mine != turn }

	t.closure(ground, func(base *index.Subject) subjects {
		if foreign(base) {
			return nil
		}
		next := slices.Clone(t.uses(base))
		private := t.mark(base).servers == 1 && t.mark(base).server == server
		for _, s := range t.at(base).attached {
			switch n := t.mark(s); {
			case n.member, n.mine == turn, barred(s), foreign(s):
			case base.Is(catalog.Hub) && !s.Is(catalog.Connective):
			case (!private || base.Is(catalog.Hub)) && slices.ContainsFunc(t.uses(s), foreign):
			default:
				next, found = append(next, s), append(found, s)
			}
		}
		return next
	})
	return found
}
