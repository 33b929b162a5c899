package evidence

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
)

const teardownProof = "its controller's order"

// A teardownStep is one step of the order in which a controller takes down the parts of a resource.
type teardownStep struct {
	first, then *index.Subject
	// owned is set where then deletes first itself, and waits for it.
	owned    bool
	observed bool
}

// parts returns the order in which controllers delete parts. Cluster API's is
// workers, control plane, infrastructure, and last the Cluster.
func (refs declaredRefs) parts() []teardownStep {
	var steps []teardownStep
	parts := map[*index.Subject]subjects{}
	for _, ref := range refs {
		if ref.Waits != catalog.SelfDeletes {
			continue
		}
		for _, part := range ref.targets {
			if earlier := parts[ref.from]; len(earlier) > 0 && ref.from.Is(catalog.Server) {
				steps = append(steps, teardownStep{earlier[len(earlier)-1], part, false, ref.observed})
			}
			steps, parts[ref.from] = append(steps, teardownStep{part, ref.from, true, ref.observed}), append(parts[ref.from], part)
		}
	}
	for _, ref := range refs {
		if ref.Waits != catalog.TargetDeletes {
			continue
		}
		for _, owner := range ref.targets {
			steps = append(steps, teardownStep{ref.from, owner, true, ref.observed})
			for _, part := range parts[owner] {
				steps = append(steps, teardownStep{ref.from, part, false, ref.observed})
			}
		}
	}
	return steps
}

// keepTeardownOrder holds the XR to a controller's order, since the XR deletes
// the parts as well. A bare owner waits for its parts anyway. A wrapped one
// must go last, or their wrappers would create again what it deletes.
func (r *result) keepTeardownOrder(steps []teardownStep) {
	for _, step := range steps {
		wrapped := step.first.Form != index.Bare
		if !wrapped && step.then.Form == index.Bare {
			r.order(step.first, step.then, teardownProof, step.observed)
		}
		// A snapshot and its content each wait for the other's deletion, so neither can be delayed.
		waitsToo := slices.ContainsFunc(step.first.Known.Refers, func(ref catalog.Reference) bool { return ref.Waits == catalog.SelfWaits })
		if (!step.owned || wrapped) && !waitsToo {
			r.add(use{by: step.first.Alone(), of: step.then.Alone(), need: Host, why: "their controller takes down the {by} before the {of}", path: teardownProof, presumed: true})
		}
	}
}
