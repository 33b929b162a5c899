package explain

import (
	"context"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/stuck"
)

// Explain runs the stages on each XR. One that fails does not hide the others, or what is stuck.
func Explain(ctx context.Context, s *load.Subject) report.Report {
	r := report.Report{Live: s.Snapshot.Live, XRs: make([]report.XR, len(s.XRs))}
	var edges []evidence.Edge
	expressions := newUnmatched()
	for i, x := range s.XRs {
		p, out := s.Pipeline(x), &r.XRs[i]
		a, err := s.Snapshot.Analyse(ctx, x, snapshot.Trial{Input: p.Input, InputKnown: p.InputKnown})
		if err != nil {
			*out = report.Describe(x)
			out.Composition, out.Error = p.Composition, err.Error()
			continue
		}
		*out = report.Order(s.Snapshot, x, a)
		out.Composition, edges = p.Composition, append(edges, a.Findings.Edges...)
		// Once an XR is going, what it lacks has been deleted, and rules come too late.
		if out.State != report.XRGone && out.State != report.XRDeleting {
			out.Unprotected = slices.Concat(stepProblems(x, p, a), report.Missing(s.Snapshot, x), unopened(s, x, a), report.Problems(a), unexplained(ctx, s, x, p, a))
			expressions.add(i, a)
		}
	}
	expressions.report(r.XRs)
	r.Blockers = stuck.Diagnose(s.Snapshot, s.XRs, edges)
	return r
}
