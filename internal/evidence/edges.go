package evidence

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// toEdges turns uses into edges, after those that are stated or inherent.
func toEdges(ix *index.Index, cfg config.Config, stated *stated, uses []use, orders []Edge) ([]Edge, []Gap) {
	size := len(stated.edges) + len(orders)
	for i := range uses {
		size += max(len(uses[i].by), len(uses[i].of))
	}
	edges := append(append(make([]Edge, 0, size), stated.edges...), orders...)
	start := len(edges)

	s := &standIns{ix: ix, cfg: cfg, stated: stated, uses: uses, phrases: phrases{}}
	for i := range uses {
		u := &uses[i]
		// Evidence that is disabled gives no edges, but has still shown the rest what is needed.
		if !cfg.Enabled(u.evidence) {
			continue
		}
		e := u.edge()
		by, of := u.by, u.of
		if e.Strength == Presumed && isCrowded(len(by), len(of)) && !ix.Stopped() {
			edges, of = s.group(edges, u, e)
		}
		if len(edges)-start+len(by)*len(of) > MaxEdges {
			return edges, []Gap{tooManyEdges(by[0].Resource)}
		}
		for _, user := range by {
			for _, used := range of {
				if e.By, e.Of = user.Resource, used.Resource; e.By != e.Of {
					e.Why = s.phrases.fill(u.why, kindOf(user), kindOf(used))
					edges = append(edges, e)
				}
			}
		}
	}
	return s.alike(edges, start), nil
}

// edge returns the edges of a use, without their ends.
func (u *use) edge() Edge {
	e := Edge{Evidence: u.evidence, Strength: Firm, Rank: rank(u.evidence), Field: u.proof(), Need: u.need}
	if u.presumed || u.guess || e.Rank >= rank(v1beta1.FeatureValues) {
		e.Strength = Presumed
	}
	if u.guess {
		e.Rank = rank(v1beta1.FeatureEndpoints) + 2
	}
	if u.need == Reference {
		e.Rank++
	}
	return e
}

// phrases remembers each reason with its kinds filled in, since many edges share one.
type phrases map[[3]string]string

func (p phrases) fill(why, by, of string) string {
	key := [3]string{why, by, of}
	filled, ok := p[key]
	if !ok {
		filled = strings.Replace(strings.Replace(why, "{of}", of, 1), "{by}", by, 1)
		p[key] = filled
	}
	return filled
}

// kindOf returns a subject's kind. A chart has that of what installs it.
func kindOf(s *index.Subject) string {
	if s.Kind == "" {
		return s.Holder.Kind
	}
	return s.Kind
}

func resourcesOf(list subjects) []*inventory.Resource {
	resources := make([]*inventory.Resource, len(list))
	for i, s := range list {
		resources[i] = s.Resource
	}
	slices.SortFunc(resources, func(a, b *inventory.Resource) int { return a.Index - b.Index })
	return slices.Compact(resources)
}
