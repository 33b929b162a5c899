package evidence

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
)

// endpoints finds what keeps a cluster or a database answering. Such things
// point at the server, so nothing that follows references forwards finds them.
func endpoints(s *scene) {
	w := newWeb(s)
	s.keepTeardownOrder()
	s.rightsAndNodes(w)

	servers, clients := s.servers(w)
	for _, server := range servers {
		w.claim(server)
	}
	for _, server := range servers {
		if len(clients[server]) == 0 || s.stopped() {
			continue
		}
		for _, supporter := range w.supporters(server, clients[server]) {
			for _, client := range clients[server] {
				s.add(client.resource, supporter.resource, "keeps "+server.resource.String()+" answering")
			}
		}
	}
}

// rightsAndNodes lets what uses a role use its policy attachments, and add-ons their cluster's nodes.
func (s *scene) rightsAndNodes(w *web) {
	for _, hub := range s.subjects {
		attached := w.at(hub).attached
		var needs func(*thing) bool
		var provides func(kind string) bool
		var why string
		switch {
		case len(w.at(hub).users) < 2 || s.stopped():
			continue
		case hub.managed && kinds.IsRole(hub.GroupKind):
			attached = w.at(hub).users
			needs, provides, why = func(t *thing) bool { return kinds.ActsAsRole(t.Kind) }, kinds.GrantsRights, "rights of "
		case kinds.IsServer(hub.Kind):
			needs, provides, why = func(t *thing) bool { return kinds.RunsOnNodes(t.Kind, t.written) }, kinds.IsNodes, "nodes of "
		default:
			continue
		}
		providers := slices.DeleteFunc(slices.Clone(attached), func(t *thing) bool { return !provides(t.Kind) })
		for _, user := range attached {
			for i := 0; i < len(providers) && needs(user); i++ {
				s.add(user.resource, providers[i].resource, why+hub.resource.String())
			}
		}
	}
}

// servers returns the clusters and databases, with the readers of each one's credentials.
func (s *scene) servers(w *web) ([]*thing, map[*thing][]*thing) {
	clients := map[*thing][]*thing{}
	behind := map[*thing][]*thing{}
	for _, read := range s.reads {
		if !read.isLogin() {
			continue
		}
		for _, producer := range read.producers {
			producer = s.subjects[producer.resource.Index]
			if producer.resource == read.reader.resource || s.ignored(read.reader.resource, producer.resource) {
				continue
			}
			if behind[producer] == nil {
				behind[producer] = w.serversBehind(producer)
			}
			for _, server := range behind[producer] {
				if known := clients[server]; len(known) == 0 || known[len(known)-1] != read.reader {
					clients[server] = append(known, read.reader)
				}
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(s.subjects), func(t *thing) bool { return clients[t] == nil && !w.isServer(t) }), clients
}

// isLink says whether an edge joins two pieces of infrastructure. A relay of a Secret is one too.
func isLink(e Edge) bool {
	relays := e.Evidence == v1beta1.FeatureSecrets || e.Evidence == v1beta1.FeatureCharts || e.Evidence == v1beta1.FeatureManifests
	return e.Evidence == v1beta1.FeatureReferences || e.Evidence == v1beta1.FeatureValues || (relays && kinds.IsObject(e.By.GroupKind) && e.Field != "apiVersion")
}
