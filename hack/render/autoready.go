package main

import (
	"context"
	"net"

	"google.golang.org/grpc"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/crossplane/function-sdk-go/response"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// readiness stands in for function-auto-ready. It knows only the Ready condition, and not
// that function's checks of Deployments and the like. No order depends on those.
type readiness struct {
	fnv1.UnimplementedFunctionRunnerServiceServer
}

// RunFunction marks as ready what is observed to be, unless an earlier step has decided.
func (readiness) RunFunction(_ context.Context, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	rsp := response.To(req, response.DefaultTTL)
	for key, desired := range rsp.GetDesired().GetResources() {
		observed := object.Object(req.GetObserved().GetResources()[key].GetResource().GetFields())
		if desired.GetReady() == fnv1.Ready_READY_UNSPECIFIED && observed.Condition("Ready").String("status") == "True" {
			desired.Ready = fnv1.Ready_READY_TRUE
		}
	}
	return rsp, nil
}

// serveReadiness serves until ctx ends.
func serveReadiness(ctx context.Context, address string) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return err
	}
	server := grpc.NewServer()
	fnv1.RegisterFunctionRunnerServiceServer(server, readiness{})
	context.AfterFunc(ctx, server.Stop)
	return server.Serve(listener)
}
