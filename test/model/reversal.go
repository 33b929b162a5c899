package model

import "slices"

// A sketch is a graph of parts, whether they exist or not.
type sketch struct {
	standIns map[string]*resource
	edges    []edge
}

func sketchOf(b *blueprint) *sketch {
	s := &sketch{standIns: make(map[string]*resource, len(b.parts))}
	for _, p := range b.parts {
		s.standIns[p.id] = &resource{part: p}
	}
	for _, p := range b.parts {
		s.addLinks(p)
	}
	return s
}

func (s *sketch) addLinks(p *part) {
	for _, l := range p.links {
		s.add(p.id, l)
	}
}

func (s *sketch) add(by string, l link) {
	if e := (edge{s.standIns[by], s.standIns[l.to], l.sign}); !slices.Contains(s.edges, e) {
		s.edges = append(s.edges, e)
	}
}

func (s *sketch) all() []edge { return slices.Concat(s.edges, presumed(s.edges)) }

func (s *sketch) cyclic() bool {
	_, found := onCycle(s.all())
	return found
}

func (s *sketch) leads(from, to *part) bool {
	return reaches(s.all(), s.standIns[from.id], s.standIns[to.id])
}

// staleAmongXRs says whether a Usage that no link explains closes a cycle, once
// each use of a nested resource counts as a use of its XR.
func (s *sketch) staleAmongXRs() bool {
	edges := s.all()
	for _, e := range edges {
		if home := e.of.part.home; home != rootXR && home != "" && home != e.by.part.home && home != e.by.part.id {
			edges = append(edges, edge{e.by, s.standIns[home], e.sign})
		}
	}
	return slices.ContainsFunc(edges, func(u edge) bool {
		explains := func(e edge) bool { return e.by == u.by && e.of == u.of && e.sign != byUsage }
		return u.sign == byUsage && !slices.ContainsFunc(edges, explains) && reaches(edges, u.of, u.by)
	})
}

// allDirections returns every edge that a request may show: those that are
// wanted, and those of old specs and old Usages. A cycle is a reversal under way.
func (w *world) allDirections() *sketch {
	s := sketchOf(w.blueprint)
	s.edges = nil
	for _, r := range w.resources {
		if r.usage != nil {
			if by, of := w.partAt(r.usage.by), w.partAt(r.usage.of); by != nil && of != nil {
				s.add(by.id, link{of.id, byUsage})
			}
			continue
		}
		if !abandoned(r) {
			s.addLinks(r.part)
		}
		if r.xr == nil || r.xr.read == nil {
			continue
		}
		for _, p := range w.render(r.xr.read, r.part.id).parts {
			s.addLinks(p)
			s.add(p.home, link{to: p.id})
		}
	}
	return s
}
