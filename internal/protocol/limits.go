package protocol

import (
	"cmp"

	vtstructpb "github.com/planetscale/vtprotobuf/types/known/structpb"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
)

// DefaultMaxResponseSize is the most that Crossplane accepts from a function.
const DefaultMaxResponseSize = 4 << 20

// ObservedSize foresees what a desired resource adds to each request once it
// is observed. It gains owners, labels and a status, and managedFields repeats
// its fields. For our Usages this errs a little on the high side.
func ObservedSize(desired *structpb.Struct) int { return 2*structSize(desired) + 2600 }

// Limits bound a response.
type Limits struct {
	// MaxResponseSize is in bytes. Zero means DefaultMaxResponseSize.
	MaxResponseSize int
}

func (l Limits) checkResponse(rsp *fnv1.RunFunctionResponse) error {
	limit := cmp.Or(l.MaxResponseSize, DefaultMaxResponseSize)
	size := stateSize(rsp.GetDesired()) + structSize(rsp.GetContext()) +
		proto.Size(&fnv1.RunFunctionResponse{Requirements: rsp.GetRequirements(), Conditions: rsp.GetConditions(), Results: rsp.GetResults(), Meta: rsp.GetMeta()})
	if size > limit {
		return errors.Errorf("the response would be %d bytes, and Crossplane's limit is %d: split the XR, or disable some evidence", size, limit)
	}
	return nil
}

// checkNextRequest refuses new Usages that would make later requests too large.
// Every step receives them, and the first that cannot ends all reconciles, so
// that not even removing resources would help.
func (c *call) checkNextRequest(a *analysis.Analysis, rsp *fnv1.RunFunctionResponse) error {
	adding := 0
	for _, w := range a.Plan.Compose {
		if w.Observed == nil {
			adding++
		}
	}
	if adding == 0 {
		return nil
	}
	size := stateSize(c.req.GetObserved()) + stateSize(c.req.GetDesired()) + structSize(c.req.GetContext())
	for key, r := range rsp.GetDesired().GetResources() {
		if c.req.GetObserved().GetResources()[key] == nil {
			size += ObservedSize(r.GetResource())
		}
	}
	if size > a.Config.RequestLimit {
		return errors.Errorf("%d more Usages would take each request to about %d bytes, past the requestLimit of %d: "+
			"split the XR, or raise --max-recv-message-size on every function in the pipeline and then requestLimit", adding, size, a.Config.RequestLimit)
	}
	return nil
}

// stateSize is never less than the encoded size, and far quicker to find.
func stateSize(s *fnv1.State) int {
	const framing = 20
	resourceSize := func(r *fnv1.Resource) int {
		size := structSize(r.GetResource()) + framing
		for key, detail := range r.GetConnectionDetails() {
			size += len(key) + len(detail) + framing
		}
		return size
	}
	size := resourceSize(s.GetComposite())
	for key, r := range s.GetResources() {
		size += len(key) + resourceSize(r)
	}
	return size
}

func structSize(s *structpb.Struct) int { return (*vtstructpb.Struct)(s).SizeVT() }
