package status

import (
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
	"github.com/functiondeletionorder/function-deletion-order/internal/plan"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Placeholder stands in a suggested rule for the key that only its author knows.
const Placeholder = "RESOURCE"

// A Kind of problem is the sentence that reports it, with a place for the items.
type Kind string

// Kinds, in the order in which they are reported.
const (
	KindGap        Kind = "Unprotected: %s"
	KindLeak       Kind = "A Usage is not enough: %s"
	KindCycle      Kind = "Dropped to break a cycle: %s"
	KindOverruled  Kind = "Dropped, since it would deadlock with another controller's order: %s"
	KindOwnUsage   Kind = "The Composition's own Usages would deadlock a delete: %s"
	KindPinned     Kind = "No Usage is by what may outlive the XR: %s"
	KindForeign    Kind = "No Usage is by or of what the XR could not take over: %s"
	KindReleased   Kind = "Released, and so unprotected: %s"
	KindFailing    Kind = "Cannot see all that is inside %s until it is Synced"
	KindTooDeep    Kind = "Did not look inside %s, which is past the limit of 3 nested XRs" // That is inventory.MaxNesting.
	KindTooLarge   Kind = "Did not look inside %s, whose children would not fit in a request"
	KindUnserved   Kind = "Crossplane v1 has no Usage for namespaced resources: %s"
	KindNoRoom     Kind = "There is no room for the Usages %s, so that order is not kept, and a foreground delete is not safe"
	KindBackground Kind = "There is no room for the Usages %s, so a foreground delete is not safe"
	KindAbandoned  Kind = "Crossplane leaves an object behind when its key gets another kind; delete it yourself: %s"
)

// A Problem is something that the function can see, but cannot protect. The condition and explain both show these.
type Problem struct {
	Kind Kind
	// Resource is the one that it is about.
	Resource *inventory.Resource
	// Item goes into the Kind's sentence.
	Item string
	// Remedy is a clause that says what to do, where anything can be done.
	Remedy string
	// Fixes are the rules of which any one would settle it.
	Fixes []Fix
}

// A Fix is a rule, and when to choose it.
type Fix struct {
	When string
	Rule v1beta1.Rule
}

// Sentence reports the problem alone, without its remedy or a full stop.
func (p Problem) Sentence() string { return fmt.Sprintf(string(p.Kind), p.Item) }

// Problems lists all that is unprotected, those of a kind together.
func Problems(a *analysis.Analysis) []Problem {
	var problems []Problem
	for _, g := range a.Findings.Gaps {
		problems = append(problems, gap(g))
	}
	for _, c := range a.Order.Conflicts {
		problems = append(problems, conflict(c))
	}
	for _, e := range a.Order.Bypassed {
		// What Kubernetes makes again has nothing to clean up, unless the author says so.
		if e.By.Pin == inventory.CoOwned || (e.By.Pin == inventory.Remade && e.Strength == evidence.Stated) {
			problems = append(problems, pinned(e))
		}
	}
	for _, r := range a.Inventory.Resources {
		problems = append(problems, ofResource(r)...)
	}
	for _, u := range a.Plan.In(plan.Unserved, plan.NoRoom) {
		problems = append(problems, leftOut(u, a.Config))
	}
	problems = append(problems, abandoned(a.Inventory)...)
	kinds := []Kind{KindGap, KindLeak, KindCycle, KindOverruled, KindOwnUsage, KindPinned, KindForeign, KindReleased, KindFailing, KindTooDeep, KindTooLarge, KindUnserved, KindNoRoom, KindBackground, KindAbandoned}
	slices.SortStableFunc(problems, func(a, b Problem) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	return problems
}

func gap(g evidence.Gap) Problem {
	p := Problem{Kind: KindGap, Resource: g.Resource, Item: g.Resource.String() + " " + g.Problem}
	meant := Placeholder
	if len(g.Candidates) > 0 {
		meant = g.Candidates[0].Top().Key
		p.Item += " (" + text.List(g.Candidates, name) + ")"
	}
	ignore := config.Ignores(g.Resource.Key, g.Subject)
	if g.Remedy != "" {
		p.Kind, p.Remedy, p.Fixes = KindLeak, g.Remedy, []Fix{{"Or accept that:", ignore}}
		return p
	}
	p.Remedy = fmt.Sprintf("annotate %s with %s: %s, or with %s: %s if nothing here is meant",
		g.Resource, v1beta1.AnnotationUses, Placeholder, v1beta1.AnnotationIgnores, text.Quote(g.Subject))
	p.Fixes = []Fix{{"Name the resource that it needs:", config.Uses(g.Resource.Key, meant)}, {"Or, if it needs nothing in this XR:", ignore}}
	return p
}

func conflict(c order.Conflict) Problem {
	p := Problem{Resource: c.By, Item: arrow(&c.Edge)}
	switch {
	case c.Evidence == evidence.KindUsages:
		p.Kind, p.Remedy = KindOwnUsage, "take one of the cycle's Usages out of the Composition"
		p.Item += " (" + strings.TrimSuffix(text.Line(c.Field)+"; "+c.Against, "; ") + ")"
	case c.Against != "":
		p.Kind, p.Item = KindOverruled, p.Item+" ("+text.Line(c.Against)+")"
		p.Remedy, p.Fixes = accept(c.Edge)
	default:
		p.Kind, p.Remedy = KindCycle, "choose which edge gives way with a rule or the "+v1beta1.AnnotationIgnores+" annotation"
		_, p.Fixes = accept(c.Edge)
		p.Fixes = append(p.Fixes, Fix{"Or keep it, and let another edge give way:", config.Uses(c.By.Top().Key, c.Of.Top().Key)})
	}
	return p
}

func pinned(e evidence.Edge) Problem {
	why := "Kubernetes makes " + e.By.String() + " again"
	if e.By.Pin == inventory.CoOwned {
		why = kindAndName(e.By.PinnedBy) + " is another owner of " + e.By.String()
	}
	p := Problem{Kind: KindPinned, Resource: e.By, Item: arrow(&e) + " (" + why + ")"}
	p.Remedy, p.Fixes = accept(e)
	return p
}

// accept says how to give up an edge that cannot be kept.
func accept(e evidence.Edge) (string, []Fix) {
	if e.Strength == evidence.Stated {
		return "take it out of " + text.Line(e.Field), nil
	}
	rule := config.Ignores(e.By.Top().Key, e.Of.Top().Key)
	return "accept that with the rule " + config.FormatRule(rule), []Fix{{"Accept that:", rule}}
}

func ofResource(r *inventory.Resource) []Problem {
	var problems []Problem
	add := func(kind Kind, item, remedy string, fixes ...Fix) {
		problems = append(problems, Problem{Kind: kind, Resource: r, Item: item, Remedy: remedy, Fixes: fixes})
	}
	if r.Pin == inventory.Foreign {
		add(KindForeign, fmt.Sprintf("%s (controlled by %s)", r, kindAndName(r.PinnedBy)), "give it a name of its own")
	}
	if r.Released && !r.Leaving && r.Parent == nil {
		add(KindReleased, r.String(), "once it has served, take it out of the XR's "+v1beta1.AnnotationRelease+" annotation")
	}
	switch r.View {
	case inventory.Failing:
		add(KindFailing, r.String(), "")
	case inventory.TooDeep:
		add(KindTooDeep, r.String(), "state its order with rules", Fix{"State what it uses:", config.Uses(r.Top().Key, Placeholder)})
	case inventory.TooLarge:
		add(KindTooLarge, r.String(), "split the XR, or raise this function's --max-recv-message-size")
	case inventory.Whole:
	}
	return problems
}

func leftOut(u *plan.Usage, cfg config.Config) Problem {
	p := Problem{Kind: KindUnserved, Resource: u.Edge.By, Item: arrow(u.Edge)}
	if u.State == plan.NoRoom {
		if p.Kind = KindNoRoom; u.Foreground {
			p.Kind = KindBackground
		}
		p.Remedy = fmt.Sprintf("part of the requestLimit of %d bytes is kept for resources that are not ready yet; "+
			"if this lasts, split the XR, or raise --max-recv-message-size on every function in the pipeline and then requestLimit", cfg.RequestLimit)
	}
	return p
}

func abandoned(inv *inventory.Inventory) []Problem {
	var problems []Problem
	for _, r := range inv.Abandoned {
		problems = append(problems, Problem{Kind: KindAbandoned, Resource: r, Item: fmt.Sprintf("%s (was %s)", kindAndName(r.Ref), r)})
	}
	return problems
}

// report joins problems into a sentence for each kind, with the remedy for the first.
func report(problems []Problem) []string {
	var sentences []string
	said := ""
	for len(problems) > 0 {
		first := problems[0]
		n := slices.IndexFunc(problems, func(p Problem) bool { return p.Kind != first.Kind })
		if n < 0 {
			n = len(problems)
		}
		sentences = sentence(sentences, string(first.Kind), problems[:n], func(p Problem) string { return p.Item })
		if first.Remedy != "" && first.Remedy != said {
			sentences[len(sentences)-1] += "; " + first.Remedy
		}
		problems, said = problems[n:], first.Remedy
	}
	return sentences
}

func arrow(e *evidence.Edge) string { return e.By.String() + " -> " + e.Of.String() }

func kindAndName(ref object.Ref) string { return text.Quote(ref.Kind + "/" + ref.Name) }
