package audit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// A findingID is the same for one statement in every XR of a Composition.
type findingID struct {
	source Source
	name   string
}

func (t *target) id(s *statement) findingID {
	if s.source == SourceSequencer {
		return findingID{s.source, s.name}
	}
	return findingID{s.source, t.general(s.name)}
}

// general leaves the XR's own name out of a key.
func (t *target) general(key string) string { return strings.Join(t.Around(key), "\x00") }

// A draft is a Finding, while XRs are being added to it.
type draft struct {
	Finding

	seen map[[4]string]bool
	// unmatched has the expressions that have matched nothing so far.
	unmatched []string
}

// merge makes one finding of each statement, with the worst verdict that it has in any XR.
func merge(targets []*target) Composition {
	var (
		c      Composition
		drafts []*draft
	)
	byID := map[findingID]*draft{}
	for _, t := range targets {
		for _, s := range t.statements {
			d := byID[t.id(s)]
			if d == nil {
				d = &draft{Finding{Source: s.source, Name: s.name, Verdict: Inferred}, map[[4]string]bool{}, slices.Clone(s.unmatched)}
				byID[t.id(s)], drafts = d, append(drafts, d)
			}
			d.add(t, s, len(targets) > 1)
		}
	}
	for _, d := range drafts {
		if len(d.unmatched) > 0 {
			d.Verdict = worse(d.Verdict, Keep)
			d.Detail = fmt.Sprintf("Nothing matches %s, so that part cannot be checked. Audit an XR that has it.", text.List(d.unmatched, report.Name))
		}
		c.Findings = append(c.Findings, d.Finding)
		c.Totals.count(d.Verdict)
	}
	slices.SortStableFunc(c.Findings, func(a, b Finding) int { return a.Verdict.severity() - b.Verdict.severity() })
	for _, t := range targets {
		lines := 0
		for _, s := range t.statements {
			if byID[t.id(s)].Detail == "" && !slices.ContainsFunc(s.pairs, func(p *pair) bool { return p.Obstacle != "" }) {
				lines += s.lines
			}
		}
		c.Totals.Lines = max(c.Totals.Lines, lines)
	}
	return c
}

func (d *draft) add(t *target, s *statement, several bool) {
	d.unmatched = slices.DeleteFunc(d.unmatched, func(e string) bool { return !slices.Contains(s.unmatched, e) })
	if s.keep != "" {
		verdict, detail := Keep, s.keep
		if several && s.source == SourceUsage {
			detail = "In " + t.ref().String() + ": " + detail
		}
		if s.lost {
			verdict, detail = Missing, detail+" The XR no longer composes it, so put it back."
		}
		if verdict.severity() > d.Verdict.severity() {
			d.Verdict, d.Detail = verdict, detail
		}
		d.Detail = cmp.Or(d.Detail, detail)
	}
	for _, p := range s.pairs {
		if key := [4]string{t.general(p.By), t.general(p.Of), string(p.Verdict), p.Obstacle}; !d.seen[key] {
			d.seen[key] = true
			d.Verdict, d.Orders = worse(d.Verdict, p.Verdict), append(d.Orders, p.Order)
		}
	}
}

// notes say what else stands between the Composition and the order that the audit found.
func (g *group) notes(c Composition, found links) []string {
	var notes []string
	note := func(when bool, sentence string) {
		if when && !slices.Contains(notes, sentence) {
			notes = append(notes, sentence)
		}
	}
	for _, t := range g.targets {
		note(t.pipeline.Position == load.Absent, "The Composition does not run this function yet. Add it as the last step, in the change that takes the Usages out.")
		note(t.pipeline.Position == load.NotLast, "This function's step is not the last, so it cannot order what later steps compose. Move it to the end.")
		note(t.base.Config.Report, "The mode is Report, in which the function composes no Usages. Set it to Enforce in the change that takes the Usages out.")
		note(!t.pipeline.InputKnown, "The Composition was not given, so its rules and any function-sequencer step are not seen. Add its file.")
		note(len(t.unopened) > 0, "The resources of composed XRs are not in the input, so more may be inferred or reversed than is shown. Render each as it stands in its parent's render, and give all the files.")
		note(len(t.Missing) > 0, "The input lacks resources that an XR composes, so more may be inferred than is shown. explain names them.")
	}
	for l := range found {
		note(l.resource.fitsAnyXR || l.other.fitsAnyXR, "In the rules, "+anyName+" stands for the XR's name, so that they fit the other XRs too.")
	}
	note(len(c.Rules) > config.MaxRules, fmt.Sprintf("These are more than the limit of %d rules. Let one expression match several resources.", config.MaxRules))
	note(slices.ContainsFunc(c.Findings, func(f Finding) bool { return f.Source == SourceSequencer && len(f.Orders) > 0 }),
		"Once each of function-sequencer's deletion orders is inferred or pasted, take out its enableDeletionSequencing and its deleteOnly rules. The others still order creation.")
	return notes
}
