package evidence

import (
	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
)

const clusterAPIProof = "Cluster API's order"

// A teardownStep is one step of the order in which Cluster API takes a cluster down.
type teardownStep struct {
	first, then *thing
	// owned is set where then deletes first itself, and waits for it.
	owned bool
}

// clusterAPIOrder returns Cluster API's own order: workers, control plane, infrastructure, Cluster.
func (s *scene) clusterAPIOrder() []teardownStep {
	var steps []teardownStep
	for t := range s.each() {
		parts := s.partsOf(t)
		for i, part := range parts {
			steps = append(steps, teardownStep{part, t, true})
			if i > 0 && kinds.IsClusterAPICluster(t.GroupKind) {
				steps = append(steps, teardownStep{parts[i-1], part, false})
			}
		}
		if !kinds.IsClusterAPIWorkers(t.GroupKind) {
			continue
		}
		for _, owner := range s.named(t, t.Namespace, t.written.String("spec", "clusterName"), func(c *thing) bool { return kinds.IsClusterAPICluster(c.GroupKind) }) {
			steps = append(steps, teardownStep{t, owner, true})
			for _, part := range s.partsOf(owner) {
				steps = append(steps, teardownStep{t, part, false})
			}
		}
	}
	return steps
}

// partsOf returns what a Cluster API object deletes through its references, in the order in which it does.
func (s *scene) partsOf(t *thing) []*thing {
	var parts []*thing
	for _, key := range kinds.PartFields(t.GroupKind) {
		for _, f := range t.writtenFields() {
			if f.Key == key && f.Map != nil {
				parts = append(parts, s.typed(t, f.Map)...)
			}
		}
	}
	return parts
}

// keepTeardownOrder holds the XR to Cluster API's order, since the XR deletes
// the parts as well. A bare owner waits for its parts anyway. A wrapped one
// must go last, or their wrappers would create again what it deletes.
func (s *scene) keepTeardownOrder() {
	for _, step := range s.teardown {
		if !step.owned || isWrapped(step.first) {
			s.add(step.first.resource, step.then.resource, clusterAPIProof)
		}
	}
}
