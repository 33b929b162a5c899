package explain

import (
	"context"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/stuck"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

const howToCollect = "give the output of crossplane render, or of kubectl get crossplane,composite -A -o json"

// choose returns the XRs to explain: those that a name means, or else all.
func choose(s *snapshot.Snapshot, name string) ([]*snapshot.XR, error) {
	xrs := s.XRs
	if name != "" && len(xrs) > 0 {
		if xrs = s.Select(name); len(xrs) == 0 {
			return nil, errors.Errorf("nothing in the input belongs to an XR called %s; it has %s", report.Name(name), text.List(s.XRs, xrName))
		}
	}
	if slices.ContainsFunc(xrs, hasResources) {
		return xrs, nil
	}
	if len(xrs) > 0 && len(xrs[0].Missing) > 0 {
		return nil, errors.Errorf("the input has %s, but none of its resources: %s", xrName(xrs[0]), howToCollect)
	}
	return nil, errors.New("the input has no composed resources: " + howToCollect)
}

// hasResources does not count one object on its own, which is most likely an XR that has not been rendered.
func hasResources(x *snapshot.XR) bool {
	if x.Name == "" && len(x.Resources) == 1 {
		return x.Resources[0].Body.Terminating()
	}
	return len(x.Resources) > 0 || x.Body().Terminating()
}

func xrName(x *snapshot.XR) string { return report.NewRef("", x.Ref).String() }

// explain runs the stages on each XR. One that fails does not hide the others, or what is stuck.
func explain(ctx context.Context, s *snapshot.Snapshot, xrs []*snapshot.XR, in inputs) report.Report {
	var (
		r     report.Report
		edges []evidence.Edge
	)
	for _, x := range xrs {
		input, _, doubt := in.of(x)
		a, err := analysis.Run(ctx, s.Source(x), input)
		if err != nil {
			failed := report.Describe(x)
			failed.Error = err.Error()
			r.XRs = append(r.XRs, failed)
			continue
		}
		ordered := report.Order(s, x, a)
		if doubt != nil {
			ordered.Notes = append(ordered.Notes, "This is the order with no input, since "+doubt.Error()+". Choose with --input.")
		}
		r.XRs = append(r.XRs, ordered)
		edges = append(edges, a.Findings.Edges...)
	}
	r.Blockers = stuck.Diagnose(s, xrs, edges)
	return r
}
