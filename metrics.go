package main

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/status"
)

// countedFunction counts a Function's answers by the reason of their condition.
type countedFunction struct {
	*Function

	answers *prometheus.CounterVec
}

func counted(f *Function, r prometheus.Registerer) countedFunction {
	answers := promauto.With(r).NewCounterVec(prometheus.CounterOpts{
		Name: "deletion_order_answers_total",
		Help: "Answers to Crossplane, by the reason of the DeletionOrdered condition.",
	}, []string{"reason"})
	// Prometheus does not see the first increase of a series that did not start at zero.
	for _, reason := range []status.Reason{
		status.ReasonOrdered, status.ReasonReportOnly, status.ReasonRemoving, status.ReasonUnprotected, status.ReasonPending, status.ReasonFailed,
	} {
		answers.WithLabelValues(string(reason))
	}
	return countedFunction{Function: f, answers: answers}
}

// RunFunction runs the function.
func (f countedFunction) RunFunction(ctx context.Context, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	rsp, err := f.Function.RunFunction(ctx, req)
	f.answers.WithLabelValues(rsp.GetConditions()[0].GetReason()).Inc()
	return rsp, err
}
