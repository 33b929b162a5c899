// Package status puts an analysis into words, as the DeletionOrdered condition.
package status

import (
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/plan"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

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
		{ReasonUnprotected, report(Problems(a))},
		{ReasonPending, pending(a)},
	} {
		if len(part.sentences) > 0 && s.Reason == ReasonOrdered {
			s.Reason = part.reason
		}
		sentences = append(sentences, part.sentences...)
	}
	sentences = sentence(sentences, "Nothing matches %s, which may be a typo", Unmatched(a), same)
	if !a.Inventory.Deleting && !slices.ContainsFunc(a.Inventory.Entries(), func(e inventory.Entry) bool { return e.Desired != nil }) {
		sentences = append(sentences, "No earlier step desires any resource; this step must be last in the pipeline")
	}
	s.Message = strings.Join(sentences, ". ")
	return s
}

// Unmatched names what the user wrote that matches no resource.
func Unmatched(a *analysis.Analysis) []string {
	unmatched := slices.Clone(a.Findings.Unmatched)
	matched := map[string]bool{}
	for _, r := range a.Inventory.Resources {
		if r.Released {
			matched[r.Key], matched[r.FormerKey] = true, true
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
	if !a.Config.Report {
		return "The order takes " + counts
	}
	found := "Found no order to keep among " + text.Count(resources, "resource")
	if len(p.Edges) > 0 {
		found = "Found an order that takes " + counts + ": " + text.List(p.Edges, func(e evidence.Edge) string { return arrow(&e) })
	}
	if len(p.Holds)+len(p.Usages) > 0 {
		return found + ". Report mode is retiring Usages, so keep the step for now"
	}
	return found + ". Report mode enforces nothing, and has no Usages left: set the mode to Enforce, or the step can be removed"
}

func removing(a *analysis.Analysis) []string {
	var needed, blocked, refused, displaced []plan.Hold
	leaving := slices.Clone(a.Plan.Leaving)
	for _, h := range a.Plan.Holds {
		switch h.Cause {
		case plan.Needed:
			needed = append(needed, h)
		case plan.Blocked:
			blocked = append(blocked, h)
		case plan.Unchecked, plan.Unrecorded:
			leaving = append(leaving, h.Resource)
		case plan.Moving:
			if h.Resource != nil && unsynced(a.Inventory.Observed(), h.Key, h.Resource.Key) && a.Inventory.Changes(h.Resource) {
				refused = append(refused, h)
			}
		case plan.Displaced:
			displaced = append(displaced, h)
		}
	}
	release := ", name it in the XR's " + v1beta1.AnnotationRelease + " annotation"
	out := sentence(nil, "Holding %s; to delete one regardless"+release, needed, func(h plan.Hold) string {
		if h.Edge == nil || h.Edge.Why == "" {
			return fmt.Sprintf("%s (used by %s)", h.Resource, h.By)
		}
		return fmt.Sprintf("%s (used by %s: %s)", h.Resource, h.By, text.Line(h.Edge.Why))
	})
	out = sentence(out, "Holding %s", blocked, func(h plan.Hold) string {
		return fmt.Sprintf("%s%s %s is gone)", inventory.HeldUntil(h.Resource.Key), h.Usage.Kind, text.Quote(strings.TrimPrefix(h.Usage.Namespace+"/"+h.Usage.Name, "/")))
	})
	out = sentence(out, "Holding %s, whose new body was refused; to let Crossplane delete one and make it anew"+release, refused, func(h plan.Hold) string {
		return fmt.Sprintf("%s (was %s)", h.Resource, text.Quote(h.Key))
	})
	out = sentence(out, "Retiring the Usages by %s before it gets another kind", displaced, func(h plan.Hold) string { return h.Resource.String() })
	return sentence(out, "Waiting for %s to be deleted", leaving, name)
}

// unsynced says whether the API server refused the last apply under one of these
// keys. Crossplane names the first three that it refused, and counts the rest.
func unsynced(xr object.Object, keys ...string) bool {
	names, ok := strings.CutPrefix(xr.Condition("Synced").String("message"), "Unsynced resources: ")
	words := strings.FieldsFunc(names, func(c rune) bool { return c == ',' || c == ' ' })
	return ok && (strings.HasSuffix(names, " more") || slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(words, key) }))
}

func pending(a *analysis.Analysis) []string {
	p := a.Plan
	out := sentence(nil, "Waiting for Usages to be ready: %s", p.In(plan.Unplaced, plan.Deferred, plan.Pending), func(u *plan.Usage) string { return arrow(u.Edge) })
	var unnamed []*inventory.Resource
	for _, u := range p.In(plan.Unnamed) {
		unnamed = append(unnamed, u.Edge.By, u.Edge.Of)
	}
	unnamed = slices.DeleteFunc(unnamed, func(r *inventory.Resource) bool { return r.Name != "" })
	slices.SortFunc(unnamed, func(a, b *inventory.Resource) int { return a.Index - b.Index })
	out = sentence(out, "Waiting for the names of %s", slices.Compact(unnamed), name)
	if len(out) == 0 && a.Inventory.Incomplete && len(p.In(plan.KeptUntilReplaced)) > 0 {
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
