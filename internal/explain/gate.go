package explain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/status"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// stepProblems are the ways in which a Composition keeps the function from enforcing its order.
func stepProblems(x *snapshot.XR, p load.Pipeline, a *analysis.Analysis) []report.Problem {
	var problems []report.Problem
	add := func(kind report.ProblemKind, message, advice string) {
		problems = append(problems, report.Problem{Kind: kind, Message: message, Advice: []report.Advice{{Text: advice}}})
	}
	composition := "The Composition"
	if p.Composition != "" {
		composition = "Composition " + report.Name(p.Composition)
	}
	switch {
	case p.Doubt != nil:
		add(report.UnknownInput, "This is the order with no input, since "+p.Doubt.Error()+".", "Choose with --input.")
	case p.Position == load.Absent:
		add(report.StepMissing, composition+" has no step that runs this function, so nothing enforces this order.",
			"Add it as the last step. If it is there under another name, give the file with its Function too.")
	case p.Position == load.NotLast:
		add(report.StepNotLast, composition+" runs other steps after this function, which cannot order what they compose.", "Make it the last step.")
	}
	if said, _ := x.Condition(); a.Config.Report || (!p.InputKnown && said == status.ReasonReportOnly) {
		add(report.ReportMode, "The mode is Report, so the function composes no Usages for this order.",
			"Take mode: Report out of the step's input, and "+v1beta1.AnnotationMode+" off the XR or its claim.")
	}
	return problems
}

// unopened reports the composed XRs whose resources the function would look at, and the input lacks.
func unopened(s *load.Subject, x *snapshot.XR, a *analysis.Analysis) []report.Problem {
	if !a.Config.Enabled(v1beta1.FeatureNested) {
		return nil
	}
	var problems []report.Problem
	for _, it := range s.Unopened(x) {
		problems = append(problems, report.Problem{
			Kind:     report.NotInInput,
			Resource: it.Key,
			Message:  fmt.Sprintf("%s is a composed XR (%s) whose own resources are not in the input, so this order may be incomplete.", report.Name(it.Key), report.Name(it.Kind)),
			Advice:   []report.Advice{{Text: "Render it as it stands in this XR's render, and give both. If it is no XR, give its CRD."}},
		})
	}
	return problems
}

// unexplained repeats a problem in the XR's condition that the input does not show, such as a lack of room for Usages.
func unexplained(ctx context.Context, s *load.Subject, x *snapshot.XR, p load.Pipeline, a *analysis.Analysis) []report.Problem {
	reason, message := x.Condition()
	switch {
	case reason == status.ReasonFailed && !s.Trying():
	case reason != status.ReasonUnprotected:
		return nil
	case strings.Contains(message, "requestLimit"):
	case len(status.Problems(a)) > 0:
		return nil
	case p.Input != nil:
		// The condition may be older than the input, and be about what its rules now settle.
		said := func(problem status.Problem) bool { return strings.Contains(message, problem.Item) }
		if plain, err := s.Snapshot.Analyse(ctx, x, snapshot.Trial{InputKnown: true}); err == nil && slices.ContainsFunc(status.Problems(plain), said) {
			return nil
		}
	}
	return []report.Problem{{Kind: report.Condition, Message: "The function last said: " + s.Snapshot.Redact(message) + "."}}
}

// unmatched counts the XRs in which each expression matches nothing. A rule
// for a resource that only some XRs have is no mistake while one of them is in the input.
type unmatched struct {
	// xrs counts them by their rules, and misses by their rules and the expression.
	xrs    map[string]int
	misses map[[2]string]int
	// pending has the rules and the expressions of each XR, by its position in the report.
	pending map[int][][2]string
}

func newUnmatched() unmatched {
	return unmatched{map[string]int{}, map[[2]string]int{}, map[int][][2]string{}}
}

func (u unmatched) add(position int, a *analysis.Analysis) {
	rules := fmt.Sprintf("%q", a.Config.Rules)
	u.xrs[rules]++
	for _, name := range status.Unmatched(a) {
		miss := [2]string{rules, name}
		if !slices.Contains(u.pending[position], miss) {
			u.misses[miss]++
			u.pending[position] = append(u.pending[position], miss)
		}
	}
}

func (u unmatched) report(xrs []report.XR) {
	for position, misses := range u.pending {
		x := &xrs[position]
		for _, miss := range misses {
			rules, name := miss[0], miss[1]
			if others := u.xrs[rules] - u.misses[miss]; others > 0 && strings.Contains(name, " in rules[") {
				x.Notes = append(x.Notes, fmt.Sprintf("Nothing here matches %s, though something does in %s.", name, text.Count(others, "other XR")))
				continue
			}
			x.Unprotected = append(x.Unprotected, report.Problem{
				Kind:    report.Unmatched,
				Message: "Nothing matches " + name + ", which may be a typo.",
				Advice:  []report.Advice{{Text: "Correct it. If only some XRs have that resource, give one of those too."}},
			})
		}
	}
}
