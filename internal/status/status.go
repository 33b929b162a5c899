// Package status puts an analysis into words, as the DeletionOrdered condition.
package status

import (
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/plan"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// ConditionType is the one condition that the function sets.
const ConditionType = "DeletionOrdered"

// A Reason is the condition's reason.
type Reason string

// Reasons, of which only ReasonOrdered goes with a true condition.
const (
	ReasonOrdered     Reason = "Ordered"
	ReasonReportOnly  Reason = "ReportOnly"
	ReasonRemoving    Reason = "Removing"
	ReasonUnprotected Reason = "Unprotected"
	ReasonPending     Reason = "Pending"
	ReasonFailed      Reason = "Failed"
)

// A Status is the condition's content. The same state always gives the same text.
type Status struct {
	Reason  Reason
	Message string
}

// Of describes an analysis. The first thing that is amiss gives the reason.
func Of(a *analysis.Analysis) Status {
	s := Status{Reason: ReasonOrdered}
	sentences := []string{summary(a)}
	if a.Config.Report {
		s.Reason = ReasonReportOnly
	}
	for _, part := range []struct {
		reason    Reason
		sentences []string
	}{
		{ReasonRemoving, removing(a)},
		{ReasonUnprotected, unprotected(a)},
		{ReasonPending, pending(a)},
	} {
		if len(part.sentences) > 0 && s.Reason == ReasonOrdered {
			s.Reason = part.reason
		}
		sentences = append(sentences, part.sentences...)
	}
	sentences = sentence(sentences, "Nothing matches %s, which may be a typo", Unmatched(a), same)
	s.Message = strings.Join(sentences, ". ")
	return s
}

// Unmatched names what the user wrote that matches no resource.
func Unmatched(a *analysis.Analysis) []string {
	unmatched := slices.Clone(a.Findings.Unmatched)
	matched := map[string]bool{}
	for _, r := range a.Inventory.Resources {
		if a.Config.Released(r.Key) {
			matched[r.Key] = true
		}
	}
	for _, key := range a.Config.Release {
		if !matched[key] {
			unmatched = append(unmatched, text.Quote(key)+" in the release annotation")
		}
	}
	return unmatched
}

func summary(a *analysis.Analysis) string {
	p := a.Plan
	resources := 0
	for _, r := range a.Inventory.Resources {
		if r.Place == inventory.Composed {
			resources++
		}
	}
	counts := text.Count(len(p.Edges), "Usage") + " for " + text.Count(resources, "resource")
	switch {
	case !a.Config.Report:
		return "The order takes " + counts
	case len(p.Keep)+len(p.Retire)+len(p.Hold)+len(a.Inventory.Renamed) > 0:
		return "Report mode is retiring Usages, so keep the step for now. Enforce would take " + counts
	case len(p.Edges) == 0:
		return "Report mode has no Usages, and the step can be removed. Enforce would add none"
	}
	return "Report mode has no Usages, and the step can be removed. Enforce would take " + counts + ": " + text.List(p.Edges, arrow)
}

func removing(a *analysis.Analysis) []string {
	var needed, blocked []plan.Hold
	leaving := slices.Clone(a.Plan.Leaving)
	for _, h := range a.Plan.Hold {
		switch {
		case h.By != nil:
			needed = append(needed, h)
		case h.Precaution():
			leaving = append(leaving, h.Resource)
		default:
			blocked = append(blocked, h)
		}
	}
	out := sentence(nil, "Holding %s; to delete one regardless, name it in the XR's "+v1beta1.AnnotationRelease+" annotation", needed,
		func(h plan.Hold) string { return fmt.Sprintf("%s (used by %s)", h.Resource, h.By) })
	out = sentence(out, "Holding %s", blocked, func(h plan.Hold) string {
		return fmt.Sprintf("%s (until %s %s is gone)", h.Resource, h.Usage.Kind, text.Quote(strings.TrimPrefix(h.Usage.Namespace+"/"+h.Usage.Name, "/")))
	})
	return sentence(out, "Waiting for %s to be deleted", leaving, name)
}

func pending(a *analysis.Analysis) []string {
	p := a.Plan
	unready := slices.Clone(p.Deferred)
	for _, w := range p.Compose {
		if !w.Ready() {
			unready = append(unready, w)
		}
	}
	out := sentence(nil, "Waiting for Usages to be ready: %s", unready, func(w plan.Wanted) string { return arrow(w.Edge) })
	unnamed := slices.Compact(slices.SortedFunc(slices.Values(p.Unnamed), func(a, b *inventory.Resource) int { return a.Index - b.Index }))
	out = sentence(out, "Waiting for the names of %s", unnamed, name)
	if len(out) == 0 && a.Inventory.Incomplete && len(p.Keep) > 0 {
		out = append(out, "Waiting for Crossplane to fetch related resources")
	}
	return out
}

// sentence appends a sentence about some items, if there are any.
func sentence[T any](to []string, format string, items []T, show func(T) string) []string {
	if len(items) == 0 {
		return to
	}
	return append(to, fmt.Sprintf(format, text.List(items, show)))
}

func same(s string) string { return s }

func name(r *inventory.Resource) string { return r.String() }
