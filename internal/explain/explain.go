package explain

import (
	"context"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/stuck"
)

// Explain runs the stages on each XR. One that fails does not hide the others, or what is stuck.
func Explain(ctx context.Context, s *load.Subject) report.Report {
	r := report.Report{Live: s.Snapshot.Live}
	var edges []evidence.Edge
	for _, x := range s.XRs {
		p := s.Pipeline(x)
		a, err := s.Snapshot.Analyse(ctx, x, snapshot.Trial{Input: p.Input, InputKnown: p.InputKnown})
		if err != nil {
			failed := report.Describe(x)
			failed.Error = err.Error()
			r.XRs = append(r.XRs, failed)
			continue
		}
		ordered := report.Order(s.Snapshot, x, a)
		if p.Doubt != nil {
			ordered.Notes = append(ordered.Notes, "This is the order with no input, since "+p.Doubt.Error()+". Choose with --input.")
		}
		r.XRs = append(r.XRs, ordered)
		edges = append(edges, a.Findings.Edges...)
	}
	r.Blockers = stuck.Diagnose(s.Snapshot, s.XRs, edges)
	return r
}
