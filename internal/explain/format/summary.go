package format

import (
	"cmp"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Summary writes totals, a line for each shape, and then only what is wrong.
func (t Terminal) Summary(w io.Writer, s report.Summary) error {
	p, total := t.Page(w), s.Totals
	p.Say(0, Bold, fmt.Sprintf("%s with %s, whose order takes %s.", text.Count(total.XRs, "XR"), text.Count(total.Resources, "resource"), text.Count(total.Usages, "Usage")))
	if total.Lacking > 0 {
		p.Say(0, Plain, fmt.Sprintf("%s lacks %d of those Usages.", report.Sentence(snapshot.Origin(s.Live)), total.Lacking))
	}
	p.fates(total)
	p.Say(0, Plain, fmt.Sprintf("XRs with a problem: %d. XRs being deleted: %d.", total.Unprotected, total.Deleting))

	p.Gap()
	table := tabwriter.NewWriter(p.w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "COMPOSITION\tXRS\tRESOURCES\tUSAGES\tWAVES\tFOR EXAMPLE")
	for _, shape := range s.Shapes {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%s\n", report.Name(cmp.Or(shape.Composition, "-")), len(shape.XRs), shape.Resources, shape.Usages, shape.Waves, shape.XRs[0])
	}
	if err := table.Flush(); err != nil {
		return err
	}

	for _, b := range s.Blockers {
		p.blocker(b.First)
		if len(b.XRs) > 1 {
			p.Say(2, Bold, "The same blocks "+text.Count(len(b.XRs)-1, "more XR")+": "+text.List(b.XRs[1:], report.Ref.String))
		}
	}
	p.repeated(s.Problems)
	return p.Flush()
}

// Repeated writes problems, each with the XRs that have it.
func (t Terminal) Repeated(w io.Writer, problems []report.Repeated[report.Problem]) error {
	p := t.Page(w)
	p.repeated(problems)
	return p.Flush()
}

func (p *Page) repeated(problems []report.Repeated[report.Problem]) {
	for _, problem := range problems {
		where := problem.XRs[0].String()
		if len(problem.XRs) > 1 {
			where = text.Count(len(problem.XRs), "XR") + ": " + text.List(problem.XRs, report.Ref.String)
		}
		p.problems("Unprotected in "+where, []report.Problem{problem.First})
	}
}
