package protocol

import (
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/crossplane/function-sdk-go/response"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/plan"
	"github.com/functiondeletionorder/function-deletion-order/internal/status"
)

// removalTTL paces a removal, since Crossplane throttles a large XR's watch events.
const removalTTL = 5 * time.Second

// respond returns the response that carries out an analysis. It shares, and
// never changes, what earlier steps desired.
func (c *call) respond(a *analysis.Analysis, limits Limits) (*fnv1.RunFunctionResponse, error) {
	added, err := a.Plan.Additions(a.Inventory)
	if err != nil {
		return nil, err
	}
	ttl := response.DefaultTTL
	if a.Plan.Changing() {
		ttl = removalTTL
	}
	rsp := response.To(c.req, ttl)
	rsp.Requirements = c.requirements
	setCondition(rsp, status.Of(a))
	for _, w := range status.Warnings(a) {
		rsp.Results = append(rsp.Results, &fnv1.Result{Severity: fnv1.Severity_SEVERITY_WARNING, Message: w.Message, Reason: new(w.Reason)})
	}
	if limits.checkResponse(rsp, c.desire(rsp, a.Inventory.Withdrawn, added)) == nil {
		return rsp, nil
	}
	// Large resources that replace each other would fit without us, and Crossplane calls again once it has fetched.
	added = slices.DeleteFunc(added, func(add plan.Addition) bool { return add.Dispensable })
	return rsp, limits.checkResponse(rsp, c.desire(rsp, a.Inventory.Withdrawn, added))
}

// desire sets a response's desired state, and returns the bytes of its resources.
func (c *call) desire(rsp *fnv1.RunFunctionResponse, withdrawn []string, added []plan.Addition) int {
	if rsp.Desired = c.req.GetDesired(); len(added)+len(withdrawn) == 0 {
		return c.desiredSize
	}
	earlier, size := c.req.GetDesired().GetResources(), c.desiredSize
	resources := make(map[string]*fnv1.Resource, len(earlier)+len(added))
	maps.Copy(resources, earlier)
	for _, key := range withdrawn {
		size -= len(key) + resourceSize(earlier[key])
		delete(resources, key)
	}
	for _, add := range added {
		if add.Body == nil {
			resources[add.Key], add.Size = earlier[add.Key], resourceSize(earlier[add.Key])
		} else {
			resources[add.Key] = &fnv1.Resource{Resource: add.Body.Struct(), Ready: fnv1.Ready_READY_TRUE}
		}
		size += len(add.Key) + add.Size + framing
	}
	rsp.Desired = &fnv1.State{Composite: c.req.GetDesired().GetComposite(), Resources: resources}
	return size
}

// Fatal returns the response that stops the reconcile, so that Crossplane keeps the Usages that it has.
func Fatal(req *fnv1.RunFunctionRequest, err error, limits Limits) *fnv1.RunFunctionResponse {
	rsp := response.To(req, response.DefaultTTL)
	response.Fatal(rsp, err)
	setCondition(rsp, status.Status{Reason: status.ReasonFailed, Message: "Cannot order deletion: " + err.Error()})
	if proto.Size(rsp) > limits.response() {
		// The cause matters more than state that Crossplane will not use.
		rsp.Desired, rsp.Context = nil, nil
	}
	return rsp
}

func setCondition(rsp *fnv1.RunFunctionResponse, s status.Status) {
	set := response.ConditionFalse
	if s.Reason == status.ReasonOrdered {
		set = response.ConditionTrue
	}
	set(rsp, v1beta1.ConditionType, string(s.Reason)).WithMessage(s.Message).TargetCompositeAndClaim()
}
