package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/status"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Problems returns what the function itself says that it cannot protect.
func Problems(a *analysis.Analysis) []Problem {
	var problems []Problem
	for _, p := range status.Problems(a) {
		out := Problem{Kind: Function, Resource: p.Resource.Top().Key, Message: strings.TrimPrefix(p.Sentence(), "Unprotected: ") + "."}
		// A remedy that is a rule is among the fixes too.
		if p.Remedy != "" && (len(p.Fixes) == 0 || p.Kind == status.KindLeak) {
			out.Advice = []Advice{{Text: Sentence(p.Remedy) + "."}}
		}
		for _, fix := range p.Fixes {
			out.Advice = append(out.Advice, Advice{Text: fix.When, Rule: &fix.Rule})
		}
		problems = append(problems, out)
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
