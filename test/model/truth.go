package model

import "slices"

// An edge says that one live resource uses another.
type edge struct {
	by, of *resource
	sign   sign
}

// intent returns what the author wanted of a resource when its XR last looked.
func intent(r *resource) *part {
	if r.home == nil {
		return r.part
	}
	return r.home.xr.read.part(r.part.id)
}

func orderingOf(xr *resource) ordering { return xr.xr.read.part(xr.part.id).ordering }

// wanted says whether the earlier steps desire this very object.
func (w *world) wanted(r *resource) bool {
	p := intent(r)
	// A random name is lost once it leaves the XR's list.
	return !p.removed && string(p.kind) == r.Kind && (!p.unnamed || !w.release.IsV1() || r.listed())
}

// staying says whether a resource and every XR above it are wanted, and those XRs are not being deleted.
func (w *world) staying(r *resource) bool {
	return r.home == nil || (w.wanted(r) && !r.home.terminating() && w.staying(r.home))
}

// abandoned says whether Crossplane has forgotten a resource, or is about to, since its key holds another kind.
func abandoned(r *resource) bool {
	return r.home != nil && !r.terminating() && (!r.listed() || displaced(r))
}

// replaced says whether the author has released a resource and given it a new key, so that Crossplane may make it anew.
func replaced(r *resource) bool {
	p := intent(r)
	return r.home != nil && p.released && p.key() != r.key
}

func displaced(r *resource) bool { return superseded(r) && intent(r).key() == r.key }

// superseded says whether a resource's part has become another kind, which its users now mean.
func superseded(r *resource) bool { return !intent(r).removed && string(intent(r).kind) != r.Kind }

// uses returns who uses whom, from the blueprint alone. A link counts once it
// is applied, and until the author takes it off a resource that is still wanted.
func (w *world) uses() []edge {
	var parts []*resource
	for _, r := range w.resources {
		if r.part != nil && !abandoned(r) {
			parts = append(parts, r)
		}
	}
	var edges []edge
	for _, by := range parts {
		for _, l := range by.part.links {
			if w.wanted(by) && !slices.Contains(intent(by).links, l) {
				continue
			}
			for _, of := range parts {
				if of.part.id == l.to && !of.terminating() && !superseded(of) {
					edges = append(edges, edge{by, of, l.sign})
				}
			}
		}
	}
	return append(edges, presumed(withoutCycles(edges))...)
}

// withoutCycles leaves out the edges for which there is no right order, since
// what a leaving resource used is at odds with a later edit.
func withoutCycles(edges []edge) []edge {
	return slices.DeleteFunc(slices.Clone(edges), func(e edge) bool { return reaches(edges, e.of, e.by) })
}

// presumed returns the edges from ProviderConfigs, and their Objects, to the node groups of their clusters.
func presumed(edges []edge) []edge {
	users := func(of *resource, k kind) []*resource {
		var found []*resource
		for _, e := range edges {
			if e.of == of && e.sign == byField && e.by.part.kind == k {
				found = append(found, e.by)
			}
		}
		return found
	}
	var found []edge
	for _, e := range edges {
		if e.sign != byField || e.by.part.kind != nodeGroup || e.of.part.kind != cluster || e.by.terminating() || !e.of.visible() {
			continue
		}
		for _, config := range users(e.of, providerConfig) {
			// A nested XR cannot see a cluster outside it, and no other XR orders its children.
			if home := config.home; home != nil && home.home != nil && home == e.by.home && home != e.of.home {
				continue
			}
			found = append(found, edge{config, e.by, byPresumption})
			for _, o := range users(config, kubeObject) {
				if home := o.home; home == nil || (home == config.home && contains(home, e.by) && !released(home, config)) {
					found = append(found, edge{o, e.by, byPresumption})
				}
			}
		}
	}
	return found
}

// released says whether an XR's annotation names a resource, or the nested XR that contains it.
func released(xr, r *resource) bool {
	return r.home != nil && ((r.home == xr && intent(r).released) || released(xr, r.home))
}

// reaches says whether a path of one or more edges leads from one resource to another.
func reaches(edges []edge, from, to *resource) bool {
	reached := append(make([]*resource, 0, 16), from)
	for i := 0; i < len(reached); i++ {
		for _, e := range edges {
			if e.by != reached[i] {
				continue
			}
			if e.of == to {
				return true
			}
			if !slices.Contains(reached, e.of) {
				reached = append(reached, e.of)
			}
		}
	}
	return false
}

// onCycle returns an edge that lies on a cycle.
func onCycle(edges []edge) (edge, bool) {
	for _, e := range edges {
		if reaches(edges, e.of, e.by) {
			return e, true
		}
	}
	return edge{}, false
}
