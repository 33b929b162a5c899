package status

import (
	"fmt"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// unprotected says what the function can see but cannot protect, and how to settle it.
func unprotected(a *analysis.Analysis) []string {
	inv := a.Inventory
	var out []string
	if gaps := a.Findings.Gaps; len(gaps) > 0 {
		out = sentence(out, "Unprotected: %s", gaps, gap)
		out[0] += fmt.Sprintf("; annotate %s with %s: RESOURCE, or with %s: %s if nothing here is meant",
			gaps[0].Resource, v1beta1.AnnotationUses, v1beta1.AnnotationIgnores, text.Quote(gaps[0].Subject))
	}
	out = sentence(out, "Dropped to break a cycle: %s; choose which edge gives way with a rule or the "+v1beta1.AnnotationIgnores+" annotation", a.Order.Dropped, arrow)
	out = sentence(out, "Released, and so unprotected: %s", matching(inv, func(r *inventory.Resource) bool {
		return !r.Leaving && a.Config.Released(r.Key)
	}), name)
	out = sentence(out, "Cannot see all that is inside %s until it is Synced", matching(inv, func(r *inventory.Resource) bool { return r.Partial }), name)
	out = sentence(out, fmt.Sprintf("Did not look inside %%s, which is past the limit of %d nested XRs: state its order with rules", inventory.MaxNesting), inv.TooDeep, name)
	if inv.Platform.V1 {
		out = sentence(out, "Crossplane v1 has no Usage for namespaced resources: %s", slices.DeleteFunc(slices.Clone(a.Plan.Edges), func(e evidence.Edge) bool {
			return e.By.Namespace == "" && e.Of.Namespace == ""
		}), arrow)
	}
	return append(out, Abandoned(inv)...)
}

// Abandoned reports the objects that Crossplane is about to lose track of.
func Abandoned(inv *inventory.Inventory) []string {
	return sentence(nil, "Crossplane leaves an object behind when its key gets another kind; delete it yourself: %s", inv.Abandoned, func(r *inventory.Resource) string {
		return fmt.Sprintf("%s (was %s)", text.Quote(r.Kind+"/"+r.Name), r)
	})
}

func gap(g evidence.Gap) string {
	if len(g.Candidates) == 0 {
		return fmt.Sprintf("%s %s", g.Resource, g.Problem)
	}
	return fmt.Sprintf("%s %s (%s)", g.Resource, g.Problem, text.List(g.Candidates, name))
}

func arrow(e evidence.Edge) string { return e.By.String() + " -> " + e.Of.String() }

func matching(inv *inventory.Inventory, match func(*inventory.Resource) bool) []*inventory.Resource {
	var found []*inventory.Resource
	for _, r := range inv.Resources {
		if match(r) {
			found = append(found, r)
		}
	}
	return found
}
