package format

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Text writes for people: what a deletion is waiting for, if anything, and then each XR's order.
func (t Terminal) Text(w io.Writer, r report.Report) error {
	p := &page{Terminal: t, w: bufio.NewWriter(w)}
	p.blockers(r.Blockers)
	for _, x := range r.XRs {
		p.gap()
		switch {
		case x.Error != "":
			p.say(0, bold, title(x))
			p.say(0, red, "It has no order: "+x.Error)
			continue
		case r.Focus != "":
			p.story(x)
		default:
			p.wrap(0, 2, span{bold, title(x) + ":"}, span{plain, size(x)})
			p.say(0, plain, enforcement(x))
			p.fates(x)
		}
		p.waves(x)
		p.problems(x)
	}
	return p.w.Flush()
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

func size(x report.XR) string {
	own, waves := 0, 0
	for _, r := range x.Resources {
		if r.Within == "" && !r.Outside {
			own++
		}
		waves = r.Wave
	}
	return text.Count(own, "resource") + " in " + text.Count(waves, "wave")
}

func unenforced(x report.XR) int {
	count := 0
	for _, e := range x.Edges {
		if e.Usage == "" {
			count++
		}
	}
	return count
}

func enforcement(x report.XR) string {
	takes := "The order takes " + text.Count(len(x.Edges), "Usage")
	switch lacking := unenforced(x); {
	case len(x.Edges) == 0:
		return "No resource uses another, so there is nothing for a Usage to order."
	case lacking == 0:
		return takes + ", which the input has."
	case lacking == len(x.Edges):
		return takes + ". The input has none, so nothing enforces it."
	default:
		return fmt.Sprintf("%s. The input lacks %d, marked \"no Usage\".", takes, lacking)
	}
}

func (p *page) fates(x report.XR) {
	counts := map[kinds.Outcome]int{}
	for _, r := range x.Resources {
		if r.Within == "" {
			counts[r.Fate]++
		}
	}
	if destroyed, orphaned := counts[kinds.Destroyed], counts[kinds.Orphaned]; destroyed+orphaned > 0 {
		p.say(0, plain, fmt.Sprintf("External resources: %d destroyed, %d orphaned.", destroyed, orphaned))
	}
}

// story introduces an XR that has been narrowed to its last resource.
func (p *page) story(x report.XR) {
	r, before := x.Resources[len(x.Resources)-1], len(x.Resources)-1
	p.wrap(0, 2, span{bold, r.Short()}, span{plain, "(" + r.String() + ") in " + title(x)})
	var users []string
	for _, e := range x.Edges {
		if e.Of == r.Key {
			users = append(users, e.By)
		}
	}
	switch {
	case r.Deleting:
		p.say(0, plain, "Its deletion has started, and no Usage can stop it now.")
	case len(users) > 0:
		p.say(0, plain, fmt.Sprintf("It cannot go yet: it is used by %s. In all, %s must go first.", text.List(users, report.Name), text.Count(before, "resource")))
		p.say(0, plain, enforcement(x))
	case len(r.OtherUsages) > 0:
		p.say(0, plain, "It cannot go yet: nothing in this order uses it, but a Usage holds it.")
	default:
		p.say(0, plain, "Nothing uses it, so nothing stands in its way.")
	}
}

func (p *page) waves(x report.XR) {
	users := map[string][]report.Edge{}
	for _, e := range x.Edges {
		users[e.Of] = append(users[e.Of], e)
	}
	// Where all lack a Usage, the heading has said so.
	mark := unenforced(x) < len(x.Edges)
	wave := 0
	for _, r := range x.Resources {
		if r.Wave != wave {
			wave = r.Wave
			p.gap()
			p.say(0, bold, fmt.Sprintf("Wave %d", wave))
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

func (p *page) resource(r report.Resource, namespace string) {
	spans := []span{{bold, report.Name(r.Key)}, {faint, "(" + local(r.Ref, namespace) + ")"}}
	switch {
	case r.Outside:
		spans = append(spans, span{plain, "belongs to another XR, and stays"})
	case r.Deleting:
		spans = append(spans, span{red, "is being deleted"})
	case r.Dropped:
		spans = append(spans, span{red, "has left the XR"})
	}
	p.tagged(2, 8, span{fateStyle(r.Fate), strings.ToLower(string(r.Fate))}, spans...)
}

func fateStyle(fate kinds.Outcome) style {
	if fate == kinds.Orphaned {
		return yellow
	}
	return red
}

// waits writes one line for each proof, since hundreds of resources may share one.
func (p *page) waits(edges []report.Edge, mark bool) {
	var proofs []string
	users := map[string][]string{}
	for _, e := range edges {
		proof := e.Field
		switch {
		case e.Strength == evidence.Presumed.String():
			proof = "presumed: " + proof
		case e.Evidence == evidence.KindUsages:
			proof = "stated by Usage " + proof
		}
		if mark && e.Usage == "" {
			proof += "; no Usage"
		}
		if users[proof] == nil {
			proofs = append(proofs, proof)
		}
		users[proof] = append(users[proof], e.By)
	}
	for _, proof := range proofs {
		p.detail("waits for "+text.List(users[proof], report.Name), proof)
	}
}

func (p *page) consequences(r report.Resource, namespace string) {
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
		verb, external := "destroys ", "its external resource"
		if r.Fate == kinds.Orphaned {
			verb = "leaves behind "
		}
		if r.External != nil {
			external = r.External.String()
		}
		p.detail(verb+external, r.FateField)
	}
	if len(r.GoesWith) > 0 {
		p.detail("takes with it "+text.List(r.GoesWith, func(ref report.Ref) string { return local(ref, namespace) }), "")
	}
}

// detail writes one fact about a resource, and the field that proves it.
func (p *page) detail(fact, proof string) {
	if proof != "" {
		proof = "(" + proof + ")"
	}
	p.wrap(6, 8, span{plain, fact}, span{faint, proof})
}

func (p *page) problems(x report.XR) {
	if len(x.Unprotected) > 0 {
		p.gap()
		p.say(0, alarm, "Unprotected")
	}
	for _, problem := range x.Unprotected {
		p.say(2, yellow, problem.Message)
		p.advice(6, problem.Advice)
	}
	hasRule := func(a report.Advice) bool { return a.Rule != nil }
	if slices.ContainsFunc(x.Unprotected, func(p report.Problem) bool { return slices.ContainsFunc(p.Advice, hasRule) }) {
		p.say(2, plain, "Paste a rule under rules: in the function's input, and try it with --input.")
	}
	if len(x.Notes) > 0 {
		p.gap()
	}
	for _, note := range x.Notes {
		p.wrap(0, 6, span{bold, "Note:"}, span{plain, note})
	}
}
