package model

import "slices"

// A sketch is a graph of parts, whether they exist or not.
type sketch struct {
	standIns map[string]*resource
	edges    []edge
}

func emptySketch(b *blueprint) *sketch {
	s := &sketch{standIns: make(map[string]*resource, len(b.parts))}
	for _, p := range b.parts {
		s.standIns[p.id] = &resource{part: p}
	}
	return s
}

func sketchOf(b *blueprint) *sketch {
	s := emptySketch(b)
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

// closesCycle says whether edges lead back from a used part, or from the nested XR around it, to its user.
func (s *sketch) closesCycle(edges []edge, by, of *part) bool {
	return reaches(edges, s.standIns[of.id], s.standIns[by.id]) ||
		(of.home != rootXR && of.home != by.home && reaches(edges, s.standIns[of.home], s.standIns[by.id]))
}

// deadlocks says whether a Usage lies on a cycle that takes no second Usage to
// close: it is of a whole XR, or a ProviderConfig's wait for an Object is on the cycle.
func (s *sketch) deadlocks(edges []edge, by, of *part) bool {
	return (of.kind == composite && s.closesCycle(edges, by, of)) || slices.ContainsFunc(edges, func(e edge) bool {
		return e.sign == byField && e.of.part.kind == providerConfig && s.passes(edges, of, e.by.part, e.of.part, by)
	})
}

// passes says whether a path goes through some parts in turn.
func (s *sketch) passes(edges []edge, parts ...*part) bool {
	for i := range len(parts) - 1 {
		from, to := s.standIns[parts[i].id], s.standIns[parts[i+1].id]
		if from != to && !reaches(edges, from, to) {
			return false
		}
	}
	return true
}

// lifted adds, for each use of a nested resource, a use of its XR.
func (s *sketch) lifted() []edge {
	edges := s.all()
	for _, e := range edges {
		if home := e.of.part.home; home != rootXR && home != "" && home != e.by.part.home && home != e.by.part.id {
			edges = append(edges, edge{e.by, s.standIns[home], e.sign})
		}
	}
	return edges
}

// directions returns the edges that are to be, and those with all else that a
// request may still show: old specs and old Usages. A cycle is a reversal under way.
func (w *world) directions() (current, shown *sketch) {
	current = emptySketch(w.blueprint)
	shown = &sketch{standIns: current.standIns}
	for _, r := range w.resources {
		switch {
		case r.usage != nil:
			if by, of := w.partAt(r.usage.by), w.partAt(r.usage.of); by != nil && of != nil {
				shown.add(by.id, link{of.id, byUsage})
			}
		case abandoned(r):
		case w.wanted(r):
			shown.addLinks(r.part)
		default:
			current.addLinks(r.part)
		}
		if r.xr == nil || r.xr.read == nil {
			continue
		}
		for _, p := range w.render(r.xr.read, r.part.id).parts {
			current.addLinks(p)
			current.add(p.home, link{to: p.id})
		}
	}
	shown.edges = append(shown.edges, current.edges...)
	return current, shown
}
