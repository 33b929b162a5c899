package report

import (
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// NewEdge describes an edge.
func NewEdge(e evidence.Edge) Edge {
	out := Edge{By: e.By.Key, Of: e.Of.Key, Evidence: e.Evidence, Strength: e.Strength.String(), Field: e.Field, Need: e.Need, Why: e.Why}
	if e.Usage != nil && usage.NamedByUs(e.Usage.Body.Ref().Name) {
		out.Strength, out.Field = evidence.Recorded.String(), e.Usage.Body.Ref().Name
	}
	return out
}

// Proof says how the edge is known.
func (e Edge) Proof() string {
	switch {
	case e.Strength == evidence.Presumed.String():
		return "presumed: " + e.Field
	case e.Evidence != evidence.KindUsages:
		return e.Field
	case e.Strength == evidence.Recorded.String():
		return "recorded by Usage " + e.Field
	}
	return "stated by Usage " + e.Field
}
