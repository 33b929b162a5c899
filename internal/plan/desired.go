package plan

import (
	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// An Addition is a resource that the function adds to desired state.
type Addition struct {
	Key string
	// Body is nil for what an earlier step desires of a deleting XR, and may go on desiring.
	Body object.Object
}

// Additions returns what the plan adds to desired state.
func (p Plan) Additions(inv *inventory.Inventory) ([]Addition, error) {
	added := make([]Addition, 0, len(p.Compose)+len(p.Keep)+len(p.Hold))
	w := usage.NewWriter()
	for _, c := range p.Compose {
		added = append(added, Addition{c.Name, w.Compose(usage.Spec{
			Name: c.Name, Type: c.Type, By: c.By.Ref, Of: c.Of.Ref, Reason: c.reason(), Replay: c.Replay,
			Marks: usage.Marks{Nested: c.By.Place != inventory.Composed, Lapsed: c.Observed != nil && c.Observed.Lapsed()},
		})})
	}
	for _, u := range p.Keep {
		added = append(added, Addition{u.Key, w.Keep(u.Usage, usage.Marks{Abandoned: u.Abandoned, Lapsed: u.Lapsed()})})
	}
	for _, h := range p.Hold {
		r := h.Resource
		body, err := r.Observed.AppliedBy(inv.XR)
		switch {
		case r.Desired != nil && (err != nil || !r.Terminating):
			added = append(added, Addition{Key: r.Key})
		case err == nil:
			added = append(added, Addition{r.Key, body})
		case !h.Precaution() && !inv.Incomplete:
			return nil, errors.Wrapf(err, "cannot hold %s, which is still in use, without changing it; put it back in the Composition, let the XR reconcile, and remove it again", r)
		}
	}
	// Crossplane would delete the live object along with its old key.
	for key, body := range inv.Renamed {
		added = append(added, Addition{key, body})
	}
	return added, nil
}

func (w Wanted) reason() string {
	return w.By.String() + " (" + w.By.Kind + " " + w.By.Name + ") uses " + w.Of.String() + " (" + w.Of.Kind + " " + w.Of.Name + "): " +
		string(w.Evidence) + ", " + text.Line(w.Field)
}
