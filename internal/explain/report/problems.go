package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/status"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Placeholder stands in a suggested rule for the key that only its author knows.
const Placeholder = "RESOURCE"

// Problems returns what the function itself says that it cannot protect.
func Problems(a *analysis.Analysis) []Problem {
	var problems []Problem
	for _, g := range a.Findings.Gaps {
		problems = append(problems, gap(g))
	}
	for _, e := range a.Order.Dropped {
		problems = append(problems, dropped(e))
	}
	for _, r := range a.Inventory.Resources {
		if !r.Leaving && a.Config.Released(r.Key) {
			problems = append(problems, Problem{Resource: r.Key, Message: Name(r.Key) + " is released, so nothing refuses its deletion.", Advice: []Advice{
				{Text: "Take it out of the XR's " + v1beta1.AnnotationRelease + " annotation."},
			}})
		}
		if r.Partial {
			problems = append(problems, Problem{Resource: r.Key, Message: Name(r.Key) + " is not Synced, so the function cannot see all that is inside it."})
		}
	}
	for _, r := range a.Inventory.TooDeep {
		problems = append(problems, Problem{
			Resource: r.Top().Key,
			Message:  fmt.Sprintf("%s is past the limit of %d nested XRs, so the function does not look inside it.", Name(r.Key), inventory.MaxNesting),
			Advice:   []Advice{uses("State what it uses:", r.Top().Key, Placeholder)},
		})
	}
	return problems
}

// Missing reports what the XR lists and the input lacks.
func Missing(s *snapshot.Snapshot, x *snapshot.XR) []Problem {
	missing := x.Missing
	if len(missing) == 0 {
		return nil
	}
	names := text.List(missing, func(ref object.Ref) string { return NewRef("", ref).String() })
	if s.Live {
		return []Problem{{Kind: NotInInput, Message: fmt.Sprintf("%s of the XR could not be read, so this order may be incomplete: %s.", text.Count(len(missing), "resource"), names)}}
	}
	types := make([]string, len(missing))
	for i, ref := range missing {
		types[i] = kubectlType(ref.GroupKind)
	}
	slices.Sort(types)
	selector := object.LabelComposite + "=" + cmp.Or(x.Body().Label(object.LabelComposite), x.Name)
	return []Problem{{
		Kind:    NotInInput,
		Message: fmt.Sprintf("The input lacks %s of the XR, so this order may be incomplete: %s.", text.Count(len(missing), "resource"), names),
		Advice: []Advice{{
			Text:    "Save this too, and give both files:",
			Command: []string{"kubectl", "get", strings.Join(slices.Compact(types), ","), "--all-namespaces", "--selector=" + selector, "--output=json"},
		}},
	}}
}

func gap(g evidence.Gap) Problem {
	key := g.Resource.Key
	p := Problem{Resource: key, Message: Name(key) + " " + g.Problem + "."}
	meant := Placeholder
	if len(g.Candidates) > 0 {
		meant = g.Candidates[0].Top().Key
		p.Message = fmt.Sprintf("%s %s: %s.", Name(key), g.Problem, text.List(g.Candidates, func(r *inventory.Resource) string { return Name(r.Key) }))
	}
	p.Advice = []Advice{uses("Name the resource that it needs:", key, meant), ignores("Or, if it needs nothing in this XR:", key, g.Subject)}
	return p
}

func dropped(e evidence.Edge) Problem {
	by, of := e.By.Top().Key, e.Of.Top().Key
	return Problem{
		Resource: by,
		Message:  fmt.Sprintf("%s uses %s (%s), but that closes a cycle, so it gave way.", Name(e.By.Key), Name(e.Of.Key), e.Field),
		Advice:   []Advice{ignores("Accept that:", by, of), uses("Or keep it, and let another edge give way:", by, of)},
	}
}

func uses(when, resource, used string) Advice {
	return Advice{Text: when, Rule: &v1beta1.Rule{Resource: regexp.QuoteMeta(resource), Uses: []string{regexp.QuoteMeta(used)}}}
}

func ignores(when, resource, ignored string) Advice {
	return Advice{Text: when, Rule: &v1beta1.Rule{Resource: regexp.QuoteMeta(resource), Ignores: []string{regexp.QuoteMeta(ignored)}}}
}

func (b *builder) notes() []string {
	var notes []string
	// Only the function knows what has left the Composition, and is being held.
	if reason, message := b.xr.Condition(); reason == status.ReasonRemoving {
		notes = append(notes, "The function last said: "+b.snapshot.Redact(message)+".")
	}
	if c := b.xr.Body().Condition("Synced"); c.String("status") == "False" && c.String("message") != "" {
		notes = append(notes, "Crossplane is not reconciling the XR, so no Usage comes or goes: "+b.snapshot.Redact(c.String("message"))+".")
	}
	if slices.ContainsFunc(b.analysis.Inventory.Resources, func(r *inventory.Resource) bool {
		return r.Place == inventory.Composed && (catalog.IsRelease(r.GroupKind) || r.Kind == "HelmRelease")
	}) {
		notes = append(notes, "Helm leaves behind a chart's crds folder, and whatever is annotated helm.sh/resource-policy: keep.")
	}
	return notes
}
