package format

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Text writes for people: what a deletion is waiting for, if anything, and then each XR's order.
func (t Terminal) Text(w io.Writer, r report.Report) error {
	p := t.Page(w)
	p.Blockers(r.Blockers)
	for _, x := range r.XRs {
		p.Gap()
		switch {
		case x.Error != "":
			p.Say(0, Bold, title(x))
			p.Say(0, Red, "It has no order: "+x.Error)
			continue
		case r.Focus != "":
			p.story(x, r.Live)
		default:
			p.Wrap(0, 2, Span{Bold, title(x) + ":"}, Span{Plain, text.Count(x.Totals().Resources, "resource") + " in " + text.Count(x.Waves(), "wave")})
			p.Say(0, Plain, enforcement(x, r.Live))
			p.beyond(x, r.Live)
			p.fates(x.Totals())
		}
		p.waves(x)
		p.remarks(x)
	}
	return p.Flush()
}

func title(x report.XR) string {
	switch x.State {
	case report.XRDeleting:
		return x.String() + " (being deleted)"
	case report.XRGone:
		return x.String() + " (already gone)"
	default:
		return x.String()
	}
}

func enforcement(x report.XR, live bool) string {
	origin := snapshot.Origin(live)
	takes := "The order takes " + text.Count(len(x.Edges), "Usage")
	switch lacking := x.Totals().Lacking; {
	case len(x.Edges) == 0 && len(x.Beyond) > 0:
		return "None of these uses another."
	case len(x.Edges) == 0:
		return "No resource uses another, so there is nothing for a Usage to order."
	case lacking == 0:
		return fmt.Sprintf("%s, which %s has.", takes, origin)
	case lacking == len(x.Edges):
		return fmt.Sprintf("%s. %s has none, so nothing enforces it.", takes, report.Sentence(origin))
	default:
		return fmt.Sprintf("%s. %s lacks %d, marked \"no Usage\".", takes, report.Sentence(origin), lacking)
	}
}

func (p *Page) beyond(x report.XR, live bool) {
	if len(x.Beyond) > 0 {
		p.Say(0, Plain, fmt.Sprintf("The function composed %s with an end that is not in %s: %s.", text.Count(len(x.Beyond), "Usage"), snapshot.Origin(live),
			text.List(x.Beyond, func(u report.Usage) string { return local(*u.By, x.Namespace) + " uses " + local(*u.Of, x.Namespace) })))
	}
}

func (p *Page) fates(t report.Totals) {
	if t.Destroyed+t.Orphaned+t.Protected == 0 {
		return
	}
	counts := fmt.Sprintf("External resources: %d destroyed, %d orphaned", t.Destroyed, t.Orphaned)
	if t.AtRisk > 0 {
		counts += fmt.Sprintf(" (%d of them may go with what is destroyed)", t.AtRisk)
	}
	if t.Protected > 0 {
		counts += fmt.Sprintf(", %d protected. Deletion protection will stop the teardown, so switch it off first", t.Protected)
	}
	p.Say(0, Plain, counts+".")
}

// story introduces an XR that has been narrowed to its last resource.
func (p *Page) story(x report.XR, live bool) {
	r, before := x.Resources[len(x.Resources)-1], len(x.Resources)-1
	p.Wrap(0, 2, Span{Bold, r.Short()}, Span{Plain, "(" + r.String() + ") in " + title(x)})
	var users []string
	for _, e := range x.Edges {
		if e.Of == r.Key {
			users = append(users, e.By)
		}
	}
	switch {
	case r.Deleting:
		p.Say(0, Plain, "Its deletion has started, and no Usage can stop it now.")
	case len(users) > 0:
		p.Say(0, Plain, fmt.Sprintf("It cannot go yet: it is used by %s. In all, %s must go first.", text.List(users, report.Name), text.Count(before, "resource")))
		p.Say(0, Plain, enforcement(x, live))
	case len(r.OtherUsages) > 0:
		p.Say(0, Plain, "It cannot go yet: nothing in this order uses it, but a Usage holds it.")
	default:
		p.Say(0, Plain, "Nothing uses it, so nothing stands in its way.")
	}
}

func (p *Page) waves(x report.XR) {
	users := map[string][]report.Edge{}
	for _, e := range x.Edges {
		users[e.Of] = append(users[e.Of], e)
	}
	// Where all lack a Usage, the heading has said so.
	mark := x.Totals().Lacking < len(x.Edges)
	wave := 0
	for _, r := range x.Resources {
		if r.Wave != wave {
			wave = r.Wave
			p.Gap()
			p.Say(0, Bold, fmt.Sprintf("Wave %d", wave))
		}
		p.resource(r, x.Namespace)
		p.waits(users[r.Key], mark)
		p.consequences(r, x.Namespace)
	}
}

// local leaves out a namespace that the heading has given.
func local(r report.Ref, namespace string) string {
	if r.Namespace == namespace {
		r.Namespace = ""
	}
	return r.String()
}

func (p *Page) resource(r report.Resource, namespace string) {
	spans := []Span{{Bold, report.Name(r.Key)}, {Faint, "(" + local(r.Ref, namespace) + ")"}}
	switch {
	case r.Outside:
		spans = append(spans, Span{Plain, "belongs to another XR, and stays"})
	case r.Deleting:
		spans = append(spans, Span{Red, "is being deleted"})
	case r.Dropped:
		spans = append(spans, Span{Red, "has left the XR"})
	}
	p.tagged(2, 8, Span{fateStyle(r.Fate), strings.ToLower(string(r.Fate))}, spans...)
}

func fateStyle(fate catalog.Outcome) Style {
	if fate != catalog.Destroyed {
		return Yellow
	}
	return Red
}

// waits writes one line for each reason, since hundreds of resources may share one.
func (p *Page) waits(edges []report.Edge, mark bool) {
	type reason struct{ why, proof string }
	var reasons []reason
	users := map[reason][]string{}
	for _, e := range edges {
		r := reason{e.Why, e.Proof()}
		if mark && e.Usage == "" {
			r.proof += "; no Usage"
		}
		if users[r] == nil {
			reasons = append(reasons, r)
		}
		users[r] = append(users[r], e.By)
	}
	for _, r := range reasons {
		p.detail(strings.TrimSuffix("waits for "+text.List(users[r], report.Name)+": "+r.why, ": "), r.proof)
	}
}

func (p *Page) consequences(r report.Resource, namespace string) {
	if r.Within != "" {
		p.detail("goes once "+report.Name(r.Within)+" does", "")
	}
	if len(r.OtherUsages) > 0 {
		p.detail("is also held by "+text.List(r.OtherUsages, func(u report.Usage) string {
			if u.By == nil {
				return local(u.Ref, namespace) + " until that is deleted"
			}
			return "a Usage for " + local(*u.By, namespace)
		}), "")
	}
	if r.External != nil || r.FateField != "" {
		verb := map[catalog.Outcome]string{
			catalog.Destroyed: "destroys ", catalog.Orphaned: "leaves behind ", report.Protected: "stops the teardown, since deletion protection keeps ",
		}[r.Fate]
		external := "its external resource"
		if r.External != nil {
			external = r.External.String()
		}
		p.detail(verb+external, r.FateField)
	}
	if len(r.MayGoWith) > 0 {
		p.detail("is lost all the same if it is inside what is destroyed: "+text.List(r.MayGoWith, report.Name), "")
	}
	if len(r.GoesWith) > 0 {
		p.detail("takes with it "+text.List(r.GoesWith, func(ref report.Ref) string { return local(ref, namespace) }), "")
	}
}

// detail writes one fact about a resource, and the field that proves it.
func (p *Page) detail(fact, proof string) {
	if proof != "" {
		proof = "(" + proof + ")"
	}
	p.Wrap(6, 8, Span{Plain, fact}, Span{Faint, proof})
}

// Problems writes problems under a heading, each with its advice. It writes nothing where there are none.
func (t Terminal) Problems(w io.Writer, heading string, problems []report.Problem) error {
	p := t.Page(w)
	p.problems(heading, problems)
	return p.Flush()
}

func (p *Page) problems(heading string, problems []report.Problem) {
	if len(problems) > 0 {
		p.Gap()
		p.Say(0, Alarm, heading)
	}
	for _, problem := range problems {
		p.Say(2, Yellow, problem.Message)
		p.Advice(6, problem.Advice)
	}
}

func (p *Page) remarks(x report.XR) {
	p.problems("Unprotected", x.Unprotected)
	hasRule := func(a report.Advice) bool { return a.Rule != nil }
	if slices.ContainsFunc(x.Unprotected, func(p report.Problem) bool { return slices.ContainsFunc(p.Advice, hasRule) }) {
		p.Say(2, Plain, "Paste a rule under rules: in the function's input, and try it with --input.")
	}
	if len(x.Notes) > 0 {
		p.Gap()
	}
	for _, note := range x.Notes {
		p.Wrap(0, 6, Span{Bold, "Note:"}, Span{Plain, note})
	}
}
