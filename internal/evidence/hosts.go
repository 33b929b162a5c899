package evidence

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
)

// hosts says which composed cluster resource, an EKS Cluster say, a subject is on or belongs to.
type hosts struct {
	links *links
	uses  []use

	byCluster map[index.Cluster]*index.Subject
	reached   map[*index.Subject]bool
	known     map[*index.Subject]*index.Subject
}

// build finds the server behind each cluster's kubeconfig.
func (h *hosts) build() {
	h.byCluster, h.reached, h.known = map[index.Cluster]*index.Subject{}, map[*index.Subject]bool{}, map[*index.Subject]*index.Subject{}
	serverOf := map[*index.Subject]*index.Subject{}
	clients := clientsOf(h.links, h.uses)
	for server, by := range clients.all() {
		for _, client := range by {
			if server.Is(catalog.Server) {
				serverOf[client] = server
			}
		}
	}
	for _, s := range h.links.ix.Subjects {
		if s.Holder == nil {
			continue
		}
		client := s.Holder
		if client.Wrapper {
			client = client.Configured
		}
		if server := serverOf[client]; server != nil {
			h.byCluster[s.Cluster], h.reached[server] = server, true
		}
	}
}

// inCloud says whether a subject belongs to a cluster by a reference, as an add-on or a node group does.
func inCloud(s *index.Subject) bool {
	return s.External() || (s.Form == index.Chart && s.Holder.Is(catalog.Addon))
}

func (h *hosts) of(s *index.Subject) *index.Subject {
	if h.known == nil {
		h.build()
	}
	if !inCloud(s) {
		return h.byCluster[s.Cluster]
	}
	if host, ok := h.known[s]; ok {
		return host
	}
	servers := index.Where(h.links.serversBehind(h.links.ix.Main(s.Resource)), func(c *index.Subject) bool { return c.Is(catalog.Server) })
	if len(servers) > 1 {
		servers = slices.DeleteFunc(servers, func(c *index.Subject) bool { return !h.reached[c] })
	}
	if h.known[s] = nil; len(servers) == 1 {
		h.known[s] = servers[0]
	}
	return h.known[s]
}

// nearness says how likely two subjects are to be on one cluster. Zero means that they are not.
func (h *hosts) nearness(a, b *index.Subject) int {
	if !inCloud(a) && !inCloud(b) {
		return index.Nearness(a.Cluster, "", b.Cluster, "")
	}
	hostA, hostB := h.of(a), h.of(b)
	switch {
	case hostA != nil && hostA == hostB:
		return index.Nearness(a.Cluster, "", a.Cluster, "")
	// What is on a composed cluster is known to be so, once a kubeconfig leads there.
	case hostA != nil && hostB != nil, h.reached[hostA] && !inCloud(b), h.reached[hostB] && !inCloud(a):
		return 0
	}
	return 1
}

// nearest returns the candidates that are most likely to be on a user's cluster, and then in its namespace.
func (h *hosts) nearest(user *index.Subject, candidates subjects) subjects {
	var best index.Best[*index.Subject]
	for _, c := range candidates {
		score := 2 * h.nearness(user, c)
		if score > 0 && user.Namespace != "" && c.Namespace == user.Namespace {
			score++
		}
		if c.Resource != user.Resource {
			best.Offer(c, score)
		}
	}
	return index.PreferStaying(user, best.Items)
}

// sharing returns the users that may be on the same cluster as a subject.
func (h *hosts) sharing(s *index.Subject, users subjects) subjects {
	return index.Where(users, func(user *index.Subject) bool { return user.Resource != s.Resource && h.nearness(user, s) > 0 })
}
