package main

import (
	"context"
	"runtime"
	"runtime/debug"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"
	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/protocol"
)

// Function composes the Usages that order the deletion of an XR's resources.
type Function struct {
	fnv1.UnimplementedFunctionRunnerServiceServer

	log    logging.Logger
	limits protocol.Limits
}

// RunFunction runs the function. Every failure is a fatal result, which leaves the XR's Usages as they are.
func (f *Function) RunFunction(ctx context.Context, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) { //nolint:unparam // The gRPC interface has the error.
	rsp, err := f.run(ctx, req)
	if err != nil {
		rsp = protocol.Fatal(req, err, f.limits)
	}
	xr := object.Object(req.GetObserved().GetComposite().GetResource().GetFields()).Ref()
	f.log.Debug("Ran function", "tag", req.GetMeta().GetTag(), "xr-kind", xr.Kind, "xr-namespace", xr.Namespace, "xr-name", xr.Name,
		"condition", rsp.GetConditions()[0].GetMessage())
	return rsp, nil
}

func (f *Function) run(ctx context.Context, req *fnv1.RunFunctionRequest) (rsp *fnv1.RunFunctionResponse, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = panicError(cause)
			f.log.Info("Recovered from a panic", "error", err, "stack", string(debug.Stack()))
		}
	}()
	return protocol.Answer(ctx, req, f.limits)
}

// panicError describes a panic without its value, unless the runtime raised it: any other might hold a secret.
func panicError(cause any) error {
	if err, ok := cause.(runtime.Error); ok {
		return errors.Wrap(err, "the function panicked, which is a bug")
	}
	return errors.Errorf("the function panicked with a %T, which is a bug", cause)
}
