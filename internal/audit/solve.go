package audit

import (
	"context"
	"maps"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// A solver finds the links with which the written orders hold in every XR of a Composition. It tries
// them with the function's own stages, since a link can turn round an order that held before, in this XR or another.
type solver struct {
	found links
	// banned links contradict another written order.
	banned links
}

const contradiction = "a rule, another Usage or another controller has the two the other way round, here or in another XR, and both together would deadlock"

func (g *group) solve(ctx context.Context) links {
	s := &solver{found: links{}, banned: links{}}
	for changed := true; changed; {
		changed = false
		for _, t := range g.targets {
			for s.improve(ctx, t) {
				changed = true
			}
		}
	}
	for _, t := range g.targets {
		for _, p := range t.pairs() {
			if p.Obstacle != "" {
				p.Verdict = worse(p.Verdict, Missing)
			}
		}
	}
	return s.found
}

// improve takes one step for one XR, if there is one to take. It notes why each pair does not hold as the links stand.
func (s *solver) improve(ctx context.Context, t *target) bool {
	a, err := t.analyse(ctx, s.found)
	if err != nil {
		for _, p := range t.pairs() {
			p.Obstacle = "with the rules, " + err.Error()
		}
		return false
	}
	w := newWalker(a)
	wishes := t.wishes(a, w)
	if s.ban(w, wishes) || s.grant(t, wishes) {
		return true
	}
	// What gave way to the links would leave the XR's condition false until it is ignored.
	size := len(s.found)
	for _, e := range t.overruled(a, w) {
		s.found[t.link(e.By.Top(), e.Of.Top(), true)] = true
	}
	return len(s.found) > size
}

// A wish is a pair that does not hold, with the resources that a rule can name.
type wish struct {
	*pair

	user, used *inventory.Resource
}

func (t *target) wishes(a *analysis.Analysis, w walker) []wish {
	var (
		wishes []wish
		edges  []graph.Edge
		owners []*pair
	)
	for _, p := range t.pairs() {
		by, of := a.Inventory.Find(p.by), a.Inventory.Find(p.of)
		switch {
		case by == nil || of == nil:
			p.Obstacle = "one end is deeper in composed XRs than the function looks, so keep the Usage"
		case w.Implies(by, of):
			p.Obstacle = ""
		case by.Pin != inventory.Unpinned:
			p.Obstacle = "its by may outlive the XR, so a Usage could wait for ever"
		case by.Top() == of.Top():
			p.Obstacle = "both ends are inside one composed XR, so state it in that XR's Composition"
		default:
			p.Obstacle = "the function does not follow the rule; see whether its input disables Rules"
			wishes = append(wishes, wish{p, by.Top(), of.Top()})
			// A rule on a composed XR is one on each of its leaves.
			for _, leaf := range by.Top().Leaves() {
				edges, owners = append(edges, graph.Edge{From: leaf.Index, To: of.Top().Index}), append(owners, p)
			}
		}
	}
	for i, contradicted := range snapshot.Contradicted(a, edges) {
		if contradicted {
			owners[i].Obstacle = contradiction
		}
	}
	return wishes
}

// ban starts afresh without the links that stand in a wish's way, so that pasting the rules never undoes a written order.
func (s *solver) ban(w walker, wishes []wish) bool {
	size := len(s.banned)
	for _, wish := range wishes {
		if wish.Obstacle != contradiction {
			continue
		}
		for _, e := range w.pathInto(wish.used, wish.user) {
			for l := range s.found {
				if !l.ignores && l.resource.matches(e.By.Top().Key) && l.other.matches(e.Of.Top().Key) {
					s.banned[l] = true
				}
			}
		}
	}
	if len(s.banned) > size {
		clear(s.found)
	}
	return len(s.banned) > size
}

// grant adds a link for each wish that can have one.
func (s *solver) grant(t *target, wishes []wish) bool {
	added := links{}
	tooWide := map[*link]bool{}
	for _, w := range wishes {
		tooWide[w.general] = tooWide[w.general] || w.Obstacle == contradiction
	}
	for _, w := range wishes {
		l := t.link(w.user, w.used, false)
		if w.general != nil && !tooWide[w.general] && !s.banned[*w.general] {
			l = *w.general
		}
		if s.banned[l] {
			w.Obstacle = contradiction
		}
		if w.Obstacle != contradiction && !s.found[l] {
			added[l] = true
		}
	}
	maps.Copy(s.found, added)
	return len(added) > 0
}

// overruled returns the edges that were in the order, and that links have turned round.
func (t *target) overruled(a *analysis.Analysis, w walker) []evidence.Edge {
	var edges []evidence.Edge
	for _, c := range a.Order.Conflicts {
		if c.Strength != evidence.Stated && !snapshot.HasConflict(t.base, c) {
			edges = append(edges, c.Edge)
		}
	}
	for _, e := range t.base.Order.Edges {
		// Only its Usage shows this edge, which the function will find again from what the input lacks.
		if e.Usage == nil || !t.snapshot.Find(e.Usage.Body.Ref().ID).Usage().Ours {
			continue
		}
		if by, of := a.Inventory.Find(e.By.ID), a.Inventory.Find(e.Of.ID); w.path(of, by) != nil {
			edges = append(edges, e)
		}
	}
	return edges
}

// analyse runs the function's stages as if the Usages were taken out, and the links pasted.
func (t *target) analyse(ctx context.Context, all links) (*analysis.Analysis, error) {
	trial := snapshot.Trial{Input: t.pipeline.Input, InputKnown: t.pipeline.InputKnown, Without: t.without}
	relevant := all.about(t.XR)
	switch {
	case len(relevant) > 0:
		trial.Input = withRules(trial.Input, withLinks(t.base.Config.Rules, relevant))
	case t.base != nil:
		return t.base, nil
	}
	return t.snapshot.Analyse(ctx, t.XR, trial)
}
