// Package protocol translates between Crossplane's requests and responses, in
// every supported release, and the function's own types.
package protocol

import (
	"context"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
)

// Answer returns the response to a request. An error must become a fatal result: see Fatal.
func Answer(ctx context.Context, req *fnv1.RunFunctionRequest, limits Limits) (*fnv1.RunFunctionResponse, error) {
	src, c := read(req)
	src.Capacity = limits.capacity(req)
	a, err := analysis.Run(ctx, src, req.GetInput().GetFields())
	if err != nil {
		return nil, err
	}
	return c.respond(a, limits)
}
