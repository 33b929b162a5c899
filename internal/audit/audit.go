package audit

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A statement is one Usage or one rule of function-sequencer, as it applies to one XR.
type statement struct {
	source Source
	name   string
	// item is the Usage, where it is still among the XR's objects.
	item *snapshot.Item
	// keep says why no rule can take its place. lost is set where it has been taken out all the same.
	keep string
	lost bool
	// unmatched has the expressions of a sequence that match nothing in this XR.
	unmatched []string
	pairs     []*pair
	// lines is how many its author can delete.
	lines int
}

// A pair is two resources that a statement orders.
type pair struct {
	Order

	by, of object.ID
	// general is the rule that says what the author said, where that was of more than these two.
	general *link
}

// A target is one XR under audit.
type target struct {
	*snapshot.XR

	snapshot *snapshot.Snapshot
	pipeline load.Pipeline
	// unopened has the composed XRs whose resources are not in the input.
	unopened   []*snapshot.Item
	statements []*statement
	// without has the Usages that are to go, and base is the analysis without them.
	without map[*snapshot.Item]bool
	base    *analysis.Analysis
}

// A group is the XRs of one Composition.
type group struct {
	name    string
	kind    object.GroupKind
	targets []*target
}

// audit checks what is written against the XRs as they are now. The two are the same until the Usages are taken out.
func audit(ctx context.Context, now, written *load.Subject, strays bool) (Report, error) {
	targets := map[*snapshot.XR]*target{}
	for _, x := range now.XRs {
		// What is left of an XR that is being deleted says little of its Composition.
		if !x.Gone() && !x.Body().Terminating() {
			targets[x] = &target{XR: x, snapshot: now.Snapshot, pipeline: now.Pipeline(x), unopened: now.Unopened(x), without: map[*snapshot.Item]bool{}}
		}
	}
	if len(targets) == 0 {
		return Report{}, errors.New("every XR is being deleted, so there is no order to audit; explain shows what the deletion waits for")
	}
	for _, x := range now.XRs {
		t := targets[x]
		if t == nil {
			continue
		}
		p := written.Pipeline(x)
		var err error
		if t.statements, err = sequences(x, p.Steps); err != nil {
			return Report{}, err
		}
		if len(t.statements) > 0 && p.Several {
			return Report{}, errors.Errorf("several Compositions may be that of %s, and one has function-sequencer's rules; give only the right one", t.ref())
		}
	}
	homeless := readUsages(now.Snapshot, written.Snapshot, targets)

	r := Report{Compositions: []Composition{}}
	groups := groupsOf(now.XRs, targets)
	for _, g := range groups {
		c, err := g.audit(ctx)
		if err != nil {
			return Report{}, err
		}
		r.add(c)
	}
	if strays {
		r.add(merge([]*target{{XR: &snapshot.XR{}, statements: homeless}}))
	}
	return r, nil
}

func (r *Report) add(c Composition) {
	if len(c.Findings) > 0 {
		r.Compositions = append(r.Compositions, c)
		r.Totals.add(c.Totals)
	}
}

func groupsOf(xrs []*snapshot.XR, targets map[*snapshot.XR]*target) []*group {
	type id struct {
		name string
		kind object.GroupKind
	}
	groups := map[id]*group{}
	for _, x := range xrs {
		t := targets[x]
		if t == nil {
			continue
		}
		key := id{t.pipeline.Composition, x.GroupKind}
		if groups[key] == nil {
			groups[key] = &group{name: key.name, kind: key.kind}
		}
		groups[key].targets = append(groups[key].targets, t)
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b *group) int {
		return cmp.Or(strings.Compare(a.name, b.name), strings.Compare(a.kind.Kind, b.kind.Kind), strings.Compare(a.kind.Group, b.kind.Group))
	})
}

func (g *group) audit(ctx context.Context) (Composition, error) {
	if !slices.ContainsFunc(g.targets, func(t *target) bool { return len(t.statements) > 0 }) {
		return Composition{}, nil
	}
	g.takeOut()
	for _, t := range g.targets {
		if t.pipeline.Doubt != nil {
			return Composition{}, errors.Wrapf(t.pipeline.Doubt, "cannot audit %s; choose with --input", t.ref())
		}
		var err error
		if t.base, err = t.analyse(ctx, nil); err != nil {
			return Composition{}, errors.Wrapf(err, "cannot order %s", t.ref())
		}
		t.judge()
	}
	links := g.solve(ctx)

	c := merge(g.targets)
	c.Name, c.Kind = g.name, g.kind.Kind
	for _, t := range g.targets {
		c.XRs = append(c.XRs, t.ref())
	}
	if len(links) > 0 {
		c.Rules = withLinks(g.targets[0].base.Config.Rules, links)
	}
	c.Notes = g.notes(c, links)
	return c, nil
}

// takeOut decides which Usages go. One that a single XR needs stays in the Composition, and so in every XR.
func (g *group) takeOut() {
	kept := map[findingID]bool{}
	for _, t := range g.targets {
		for _, s := range t.statements {
			kept[t.id(s)] = kept[t.id(s)] || (s.keep != "" && !s.lost)
		}
	}
	for _, t := range g.targets {
		for _, s := range t.statements {
			if kept[t.id(s)] {
				s.pairs, s.lines = nil, 0
			} else if s.item != nil {
				t.without[s.item] = true
			}
		}
	}
}

func (t *target) ref() report.Ref { return report.NewRef("", t.Ref) }

func (t *target) pairs() []*pair {
	var all []*pair
	for _, s := range t.statements {
		all = append(all, s.pairs...)
	}
	return all
}
