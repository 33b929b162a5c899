package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// maxOrders is the most that the text shows of one finding. The JSON has all.
const maxOrders = 5

// writeText writes the findings of each Composition, and ends with what to do about them.
func writeText(p *format.Page, r Report) error {
	if len(r.Compositions) == 0 {
		p.Say(0, format.Plain, "There is no hand-written Usage and no function-sequencer rule to audit. To check those that have been taken out, give the render from before with --usages.")
	}
	for _, c := range r.Compositions {
		p.Gap()
		p.Say(0, format.Bold, c.title())
		p.Say(0, format.Plain, c.Totals.String())
		for _, f := range c.Findings {
			p.Gap()
			writeFinding(p, f, len(c.XRs) > 1)
		}
		if len(c.Notes) > 0 {
			p.Gap()
		}
		for _, note := range c.Notes {
			p.Wrap(0, 6, format.Span{Style: format.Bold, Text: "Note:"}, format.Span{Text: note})
		}
	}
	if len(r.Compositions) > 1 {
		p.Gap()
		p.Say(0, format.Bold, "In all: "+r.Totals.String())
	}
	for _, c := range r.Compositions {
		writeAdvice(p, c)
	}
	return p.Flush()
}

func (c Composition) subject() string {
	switch {
	case c.Name != "":
		return "Composition " + report.Name(c.Name)
	case c.Kind != "":
		return "the Composition of " + report.Name(c.Kind)
	}
	return "the Composition"
}

func (c Composition) title() string {
	if len(c.XRs) == 0 {
		return "Usages that belong to no XR"
	}
	xrs := text.Count(len(c.XRs), "XR")
	if len(c.XRs) == 1 {
		xrs = c.XRs[0].String()
	}
	return report.Sentence(c.subject()) + " (" + xrs + ")"
}

func writeFinding(p *format.Page, f Finding, severalXRs bool) {
	style := map[Verdict]format.Style{Inferred: format.Bold, Keep: format.Yellow, Missing: format.Alarm, Reversed: format.Alarm}[f.Verdict]
	name := "Usage " + report.Name(f.Name)
	if f.Source == SourceSequencer {
		name = "function-sequencer's " + report.Printable(f.Name)
	}
	verdict := strings.ToLower(string(f.Verdict))
	p.Wrap(2, 6, format.Span{Style: style, Text: verdict + ":"}, format.Span{Text: name})
	if f.Detail != "" {
		p.Say(6, format.Plain, f.Detail)
	}
	orders := slices.SortedStableFunc(slices.Values(f.Orders), func(a, b Order) int { return b.Verdict.severity() - a.Verdict.severity() })
	for _, o := range orders[:min(len(orders), maxOrders)] {
		sentence, detail := o.sentence(), ""
		if severalXRs && o.Verdict != Inferred {
			sentence += ", in " + o.XR.String()
		}
		if o.Detail != "" {
			detail = "(" + o.Detail + ")"
		}
		p.Wrap(6, 8, format.Span{Text: sentence}, format.Span{Style: format.Faint, Text: detail})
		if o.Obstacle != "" {
			p.Say(8, format.Yellow, "No rule can give this order: "+o.Obstacle+".")
		}
	}
	if more := len(orders) - maxOrders; more > 0 {
		p.Say(6, format.Plain, fmt.Sprintf("and %d more", more))
	}
}

func (o Order) sentence() string {
	order := report.Name(o.By) + " goes before " + report.Name(o.Of)
	by := ""
	if len(o.Path) > 2 {
		by = ", by way of " + text.List(o.Path[1:len(o.Path)-1], report.Name)
	}
	switch o.Verdict {
	case Inferred:
		return order + by
	case Reversed:
		return report.Name(o.Of) + " would go before " + report.Name(o.By) + by
	default:
		return "nothing says that " + order
	}
}

func writeAdvice(p *format.Page, c Composition) {
	if c.Totals.Lines == 0 && len(c.Rules) == 0 {
		return
	}
	p.Gap()
	saving := "about " + text.Count(c.Totals.Lines, "line") + " can go from " + c.subject()
	if len(c.Rules) == 0 {
		p.Say(0, format.Plain, "With no new rule, "+saving+".")
		return
	}
	p.Say(0, format.Plain, "With these rules in this function's step, "+saving+":")
	p.Gap()
	for _, line := range []string{"input:", "  apiVersion: " + v1beta1.APIVersion, "  kind: " + v1beta1.Kind, "  rules:"} {
		p.Code(4, line)
	}
	for _, rule := range c.Rules {
		p.Code(6, "- "+config.FormatRule(rule))
	}
}
