package evidence

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// nodes finds the nodes that software runs on, and the network that nodes and pods run on.
func nodes(ix *index.Index, in *installed, l *links) result {
	var r result
	var network, others subjects
	for _, i := range in.all {
		if slices.ContainsFunc(i.entries, func(e *catalog.Entry) bool { return e.Network }) {
			network = append(network, i.Subject)
		} else {
			others = append(others, i.Subject)
		}
	}
	pools := ix.With(catalog.Nodes)
	for _, n := range network {
		// A chart needs its cluster's own nodes in order to be uninstalled, so those outlast it.
		by := index.Where(pools, func(p *index.Subject) bool { return inCloud(n) || !p.Managed })
		r.add(use{by: in.sharing(n, by), of: n.Alone(), need: Host, why: "nodes leak their network interfaces without the {of}", path: "the cluster's network"})
		if !inCloud(n) {
			by = index.Where(others, func(s *index.Subject) bool { return !inCloud(s) && (s.Form != index.Chart || !holdsCRDs(s)) })
			r.add(use{by: in.sharing(n, by), of: n.Alone(), need: Host, why: "the {by}'s pods have no network without the {of}", path: "the cluster's network", guess: true})
		}
	}
	for _, server := range ix.With(catalog.Server) {
		attached := l.at(server).attached
		addons := index.Where(attached, func(s *index.Subject) bool {
			return s.Is(catalog.Addon) && !slices.ContainsFunc(network, func(n *index.Subject) bool { return n.Holder == s })
		})
		r.add(use{by: addons, of: index.Where(attached, func(s *index.Subject) bool { return s.Is(catalog.Nodes) }), need: Host, why: "the {by} runs on the {of}'s nodes", path: "nodes of " + server.Resource.String()})
	}
	if len(pools) > 0 {
		r.selectedNodes(ix, in.hosts, pools)
	}
	return r
}

type label struct{ key, value string }

// selectedNodes follows node selectors and affinities, at any depth.
func (r *result) selectedNodes(ix *index.Index, h *hosts, pools subjects) {
	var labelled grouped[label, *index.Subject]
	for _, p := range pools {
		// A label with no key stands for the pool's name.
		labelled.add(label{value: p.ExternalName()}, p)
		for _, path := range p.Known.NodeLabels {
			for _, labels := range path.In(p.Desired) {
				for key, v := range object.Of(labels) {
					labelled.add(label{key, v.GetStringValue()}, p)
				}
			}
		}
	}
	for s := range r.users(ix) {
		for _, f := range s.DesiredFields() {
			want := selectedLabel(f)
			if want.value == "" || s.Managed || s.Is(catalog.Nodes) {
				continue
			}
			if words.EndsInAny(want.key, "nodepool", "nodegroup", "agentpool") && labelled.lists[want] == nil {
				want.key = ""
			}
			r.add(use{by: s.Alone(), of: h.nearest(s, labelled.lists[want]), need: Host, why: "the {by}'s pods run on the {of}'s nodes", field: f})
		}
	}
}

func selectedLabel(f *object.Field) label {
	switch {
	case strings.HasSuffix(f.Parent.Key, "odeSelector"):
		return label{f.Key, f.Text}
	case f.Key == "values" && f.Parent.Map.String("operator") == "In" && f.Under(func(key string) bool { return key == "nodeAffinity" }):
		return label{f.Parent.Map.String("key"), f.Text}
	}
	return label{}
}
