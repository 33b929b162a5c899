package plan

import (
	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// An Addition is a resource that the function adds to desired state.
type Addition struct {
	Key string
	// Body is nil for what an earlier step desires of a deleting XR, and may go on desiring.
	Body object.Object
	// Size is at least the bytes of Body.
	Size int
	// Dispensable is set on a hold that is only a precaution, for a resource whose deletion nothing would refuse.
	Dispensable bool
}

// Additions returns what the plan adds to desired state.
func (p *Plan) Additions(inv *inventory.Inventory) ([]Addition, error) {
	added := make([]Addition, 0, len(p.Usages)+len(p.Holds))
	for _, u := range p.Usages {
		if u.State.Composed() || u.State.Kept() {
			added = append(added, Addition{Key: u.Key, Body: u.Body, Size: u.Size})
		}
	}
	for _, h := range p.Holds {
		r := h.Resource
		if h.Desired != nil || (r.Desired != nil && !r.Terminating) {
			added = append(added, Addition{Key: h.Key, Body: h.Desired, Size: h.Desired.Size()})
			continue
		}
		switch body, err := r.Observed.AppliedBy(inv.XR); {
		case err == nil:
			added = append(added, Addition{Key: h.Key, Body: body, Size: body.Size(), Dispensable: h.Cause == Unchecked && r.Observed.Label(object.LabelInUse) == ""})
		case r.Desired != nil:
			added = append(added, Addition{Key: h.Key})
		case (h.Cause == Needed || h.Cause == Blocked) && !inv.Incomplete:
			return nil, errors.Wrapf(err, "cannot hold %s, which is still in use, without changing it; put it back in the Composition, let the XR reconcile, and remove it again", r)
		}
	}
	return added, nil
}
