package evidence

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
)

// A web is the links among resources, walkable in both directions.
type web struct {
	nodes []node
	// walk numbers each walk, so that marks need no clearing.
	walk int
}

type node struct {
	// uses and users are the links from and to the node. Attached has the users of its own provider.
	uses, users, attached []*thing
	// dependants use the node by any evidence.
	dependants []*thing
	// servers counts the servers that stand on the node, and server is the last of them.
	servers int
	server  *thing
	// member is set on a server, and on what is attached to one.
	member bool

	seen, mine, barred int
}

func (w *web) at(t *thing) *node { return &w.nodes[t.resource.Index] }

func newWeb(s *scene) *web {
	w := &web{nodes: make([]node, len(s.subjects))}
	linked := map[[2]*thing]bool{}
	link := func(by, of *thing, attached bool) {
		if linked[[2]*thing{by, of}] || kinds.IsProviderConfig(by.GroupKind) || kinds.IsProviderConfig(of.GroupKind) {
			return
		}
		linked[[2]*thing{by, of}] = true
		w.at(by).uses = append(w.at(by).uses, of)
		w.at(of).users = append(w.at(of).users, by)
		if attached {
			w.at(of).attached = append(w.at(of).attached, by)
		}
	}
	for _, step := range s.teardown {
		if step.owned {
			link(s.subjects[step.first.resource.Index], s.subjects[step.then.resource.Index], true)
		}
	}
	for _, e := range s.edges {
		if e.Strength == Inherent || e.Of.Index >= len(s.subjects) {
			continue
		}
		by, of := s.subjects[e.By.Index], s.subjects[e.Of.Index]
		w.at(of).dependants = append(w.at(of).dependants, by)
		if isLink(e) {
			link(by, of, by.family == of.family && !kinds.IsBuiltIn(by.Group) && (by.form != bare || !by.isSoftware()))
		}
	}
	return w
}

// closure returns some things and all that a kind of link leads to from them.
func (w *web) closure(start []*thing, next func(*thing) []*thing) []*thing {
	w.walk++
	var found []*thing
	visit := func(things []*thing) {
		for _, t := range things {
			if w.at(t).seen != w.walk {
				w.at(t).seen = w.walk
				found = append(found, t)
			}
		}
	}
	visit(start)
	for i := 0; i < len(found); i++ { //nolint:intrange // The list grows as it is walked.
		visit(next(found[i]))
	}
	return found
}

func (w *web) uses(t *thing) []*thing { return w.at(t).uses }

// isServer says whether a thing is a cluster or a database, and not an instance of one.
func (w *web) isServer(t *thing) bool {
	return kinds.IsServer(t.Kind) && !slices.ContainsFunc(w.uses(t), func(of *thing) bool { return kinds.IsServer(of.Kind) && of.family == t.family })
}

// serversBehind returns the servers that a Secret's producer stands for. One
// that stands for none, such as a service account's key, is its own.
func (w *web) serversBehind(producer *thing) []*thing {
	found := w.closure([]*thing{producer}, func(t *thing) []*thing {
		if w.isServer(t) {
			return nil
		}
		return w.uses(t)
	})
	if found = slices.DeleteFunc(found, func(t *thing) bool { return !w.isServer(t) }); len(found) > 0 {
		return found
	}
	return []*thing{producer}
}

// members returns a server and what is attached to it: node groups, instances, add-ons, users.
func (w *web) members(server *thing) []*thing {
	return w.closure([]*thing{server}, func(t *thing) []*thing {
		return slices.DeleteFunc(slices.Clone(w.at(t).attached), w.isServer)
	})
}

// claim marks a server's members, and all that they stand on.
func (w *web) claim(server *thing) {
	members := w.members(server)
	for _, t := range members {
		w.at(t).member = true
	}
	for _, t := range w.closure(members, w.uses) {
		w.at(t).servers++
		w.at(t).server = server
	}
}

// supporters returns a server's members, and the rules, routes and grants on
// what they stand on. It leaves out the server's own users, and what belongs to
// other servers, so that many clusters on one network do not all use each other.
func (w *web) supporters(server *thing, clients []*thing) []*thing {
	users := w.closure(clients, func(t *thing) []*thing { return w.at(t).dependants })
	turn := w.walk
	usingXRs := map[*inventory.Resource]bool{}
	for i, t := range users {
		w.at(t).barred = turn
		if top := t.resource.Top(); i >= len(clients) && top != t.resource && top != server.resource.Top() {
			usingXRs[top] = true
		}
	}
	// What a composed XR of users attaches is for its own sake, unless it is what runs the server.
	barred := func(t *thing) bool {
		return w.at(t).barred == turn || (usingXRs[t.resource.Top()] && !kinds.IsNodes(t.Kind) && !kinds.IsServer(t.Kind))
	}
	found := slices.DeleteFunc(w.members(server), barred)
	ground := w.closure(found, w.uses)
	for _, t := range ground {
		w.at(t).mine = turn
	}
	foreign := func(t *thing) bool { return w.at(t).servers > 0 && w.at(t).mine != turn }

	w.closure(ground, func(base *thing) []*thing {
		if foreign(base) {
			return nil
		}
		next := slices.Clone(w.uses(base))
		private := w.at(base).servers == 1 && w.at(base).server == server
		for _, t := range w.at(base).attached {
			switch n := w.at(t); {
			case n.member, n.mine == turn, barred(t), foreign(t):
			case kinds.IsHub(base.Kind) && !kinds.IsConnective(t.Kind):
			case (!private || kinds.IsHub(base.Kind)) && slices.ContainsFunc(n.uses, foreign):
			default:
				next, found = append(next, t), append(found, t)
			}
		}
		return next
	})
	return found
}
