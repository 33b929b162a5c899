package audit

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// solve finds the links with which every written order holds in every XR. It tries them with the
// function's own stages, since a link can turn round an order that held before, in this XR or another.
func (g *group) solve(ctx context.Context) links {
	found := links{}
	for size := -1; size != len(found); {
		size = len(found)
		for _, t := range g.targets {
			for before := -1; before != len(found); {
				before = len(found)
				t.improve(ctx, found)
			}
		}
	}
	for _, t := range g.targets {
		for _, p := range t.pairs() {
			if p.obstacle != "" {
				p.Verdict, p.Detail = worse(p.Verdict, Missing), strings.TrimPrefix(p.Detail+". No rule can give this order: "+p.obstacle, ". ")
			}
		}
	}
	return found
}

// improve adds the links that one XR needs next, and notes the pairs that do not hold as the links stand.
func (t *target) improve(ctx context.Context, found links) {
	a, err := t.analyse(ctx, found)
	if err != nil {
		for _, p := range t.pairs() {
			p.obstacle = "with the rules, " + err.Error()
		}
		return
	}
	w, size := newWalker(a), len(found)
	var wanted []wish
	for _, p := range t.pairs() {
		by, of := a.Inventory.Find(p.by), a.Inventory.Find(p.of)
		p.obstacle = ""
		switch {
		case by == nil || of == nil:
			p.obstacle = "one end is deeper in composed XRs than the function looks, so keep the Usage"
		case w.path(by, of) != nil:
		case by.Top() == of.Top():
			p.obstacle = "both ends are inside one composed XR, so state it in that XR's Composition"
		default:
			p.obstacle = "the function would not follow it, so keep the Usage unless it could deadlock"
			wanted = append(wanted, wish{p, by.Top(), of.Top()})
		}
	}
	if t.grant(a, wanted, found); len(found) > size {
		return
	}
	// What gave way to the links would leave the XR's condition false until it is ignored.
	for _, e := range t.overruled(a) {
		found[t.link(e.By.Top(), e.Of.Top(), true)] = true
	}
}

// A wish is a pair that does not hold, with the resources that a rule can name.
type wish struct {
	*pair

	user, used *inventory.Resource
}

// grant adds a link for each wish, unless the stated order would then have a cycle.
func (t *target) grant(a *analysis.Analysis, wishes []wish, found links) {
	if len(wishes) == 0 {
		return
	}
	var (
		edges  []graph.Edge
		owners []*pair
	)
	for _, w := range wishes {
		// A rule on a composed XR is one on each of its leaves.
		for _, leaf := range w.user.Leaves() {
			edges, owners = append(edges, graph.Edge{From: leaf.Index, To: w.used.Index}), append(owners, w.pair)
		}
	}
	refused, tooWide := map[*pair]bool{}, map[*link]bool{}
	for i, contradicted := range snapshot.Contradicted(a, edges) {
		if p := owners[i]; contradicted {
			refused[p], tooWide[p.general] = true, true
			p.Verdict = Reversed
			p.obstacle = "a rule, another Usage or another controller orders the two the other way, and both together would deadlock"
		}
	}
	// A general link that is already there has not been enough.
	tried := maps.Clone(found)
	for _, w := range wishes {
		switch {
		case refused[w.pair]:
		case w.general != nil && !tooWide[w.general] && !tried[*w.general]:
			found[*w.general] = true
		default:
			found[t.link(w.user, w.used, false)] = true
		}
	}
}

// overruled returns the edges that were in the order, and that links have turned round.
func (t *target) overruled(a *analysis.Analysis) []evidence.Edge {
	type ends struct{ by, of string }
	was := map[ends]bool{}
	for _, e := range t.base.Order.Dropped {
		was[ends{e.By.Key, e.Of.Key}] = true
	}
	edges := slices.DeleteFunc(slices.Clone(a.Order.Dropped), func(e evidence.Edge) bool { return was[ends{e.By.Key, e.Of.Key}] })
	w := newWalker(a)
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
