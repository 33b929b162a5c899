package protocol

import (
	"cmp"

	"google.golang.org/protobuf/proto"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

const (
	// DefaultMaxRequestSize is the most that the server accepts unless it is told otherwise.
	DefaultMaxRequestSize = 16 << 20
	// DefaultMaxResponseSize is the most that Crossplane accepts from a function.
	DefaultMaxResponseSize = 4 << 20

	// framing is what a message spends on an entry, beside its key and value.
	framing = 20
)

// Limits bound the messages of a call, in bytes. Zero means the default.
type Limits struct{ MaxRequestSize, MaxResponseSize int }

func (l Limits) response() int { return cmp.Or(l.MaxResponseSize, DefaultMaxResponseSize) }

func (l Limits) capacity(req *fnv1.RunFunctionRequest) inventory.Capacity {
	return inventory.Capacity{
		Request:  cmp.Or(l.MaxRequestSize, DefaultMaxRequestSize),
		Response: l.response(),
		Passed:   resourceSize(req.GetDesired().GetComposite()) + object.Object(req.GetContext().GetFields()).Size(),
	}
}

// checkResponse takes the bytes of the response's desired resources, which its caller knows.
func (l Limits) checkResponse(rsp *fnv1.RunFunctionResponse, resources int) error {
	limit := l.response()
	// This is never less than the encoded size, and far quicker to find.
	size := resources + resourceSize(rsp.GetDesired().GetComposite()) + object.Object(rsp.GetContext().GetFields()).Size() +
		proto.Size(&fnv1.RunFunctionResponse{Requirements: rsp.GetRequirements(), Conditions: rsp.GetConditions(), Results: rsp.GetResults(), Meta: rsp.GetMeta()})
	if size > limit {
		return errors.Errorf("the response would be %d bytes with only what is held and the Usages that exist, and Crossplane's limit is %d: split the XR, or release what is held", size, limit)
	}
	return nil
}

func resourceSize(r *fnv1.Resource) int {
	size := body(r).Size() + framing
	for key, detail := range r.GetConnectionDetails() {
		size += len(key) + len(detail) + framing
	}
	return size
}
