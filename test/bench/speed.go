package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/test/corpus"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
	"github.com/functiondeletionorder/function-deletion-order/test/program"
	"github.com/functiondeletionorder/function-deletion-order/test/shapes"
)

// A call is one function with one encoded request.
type call struct {
	server  *program.Server
	request []byte
	usages  int
}

type racers struct{ ours, noop, peer *program.Server }

func (b bench) speed(ctx context.Context) error {
	ctx, stopAll := context.WithCancel(ctx)
	defer stopAll()
	var (
		r   racers
		err error
	)
	if r.ours, err = b.startOurs(ctx); err != nil {
		return err
	}
	defer r.ours.Stop()
	if r.noop, err = start(ctx, b.noop); err != nil {
		return err
	}
	defer r.noop.Stop()
	if b.peer != "" {
		if r.peer, err = start(ctx, b.peer, "--insecure", "--max-recv-message-size=64"); err != nil {
			return err
		}
		defer r.peer.Stop()
	}

	fmt.Println("| Case | Request, kB | Usages | Ours, ms | ns per byte | Share of no-op | Peer's Usages | Peer, ms | Times the peer's speed |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|")
	for _, shape := range shapes.All() {
		for _, size := range []int{10, 100, 1000} {
			xr, steady, err := shape.Steady(ctx, size)
			if err != nil {
				return err
			}
			if err := r.race(ctx, fmt.Sprint(shape.Name, " ", size), steady.Request, xr); err != nil {
				return err
			}
		}
	}
	for _, size := range []int{10, 100, 1000} {
		xr := shapes.All()[0].New(size)
		xr.Observed = nil
		if err := r.race(ctx, fmt.Sprint("first reconcile ", size), xr.Request(), shapes.XR{}); err != nil {
			return err
		}
	}
	for _, c := range corpus.All() {
		steady, err := c.Settle(ctx)
		if err != nil {
			return err
		}
		if err := r.race(ctx, c.Name, steady.Request, shapes.XR{}); err != nil {
			return err
		}
	}
	return nil
}

func (r racers) race(ctx context.Context, name string, req *fnv1.RunFunctionRequest, xr shapes.XR) error {
	ours, _, err := prepare(ctx, r.ours, req)
	if err != nil {
		return err
	}
	calls := []call{ours, {server: r.noop, request: ours.request}}
	if r.peer != nil && xr.Sequences != nil {
		peer, err := preparePeer(ctx, r.peer, xr)
		if err != nil {
			return err
		}
		calls = append(calls, peer)
	}
	ms, err := medians(ctx, calls)
	if err != nil {
		return err
	}
	size := float64(len(ours.request))
	fmt.Printf("| %s | %.0f | %d | %.2f | %.1f | %.2f |", name, size/1e3, ours.usages, ms[0], ms[0]*1e6/size, ms[0]/ms[1])
	if len(calls) == 2 {
		fmt.Println(" | | |")
		return nil
	}
	fmt.Printf(" %d | %.1f | %.1f |\n", calls[2].usages, ms[2], ms[2]/ms[0])
	return nil
}

// prepare encodes a request, and checks that the function answers it.
func prepare(ctx context.Context, server *program.Server, req *fnv1.RunFunctionRequest) (call, harness.Result, error) {
	request, err := proto.Marshal(req)
	if err != nil {
		return call{}, harness.Result{}, err
	}
	answer, err := server.Send(ctx, request)
	r := harness.Result{Request: req, Response: &fnv1.RunFunctionResponse{}}
	if err = errors.Join(err, proto.Unmarshal(answer, r.Response)); err != nil {
		return call{}, r, err
	}
	for _, result := range r.Response.GetResults() {
		if result.GetSeverity() == fnv1.Severity_SEVERITY_FATAL {
			return call{}, r, errors.New(result.GetMessage())
		}
	}
	return call{server: server, request: request, usages: len(r.Usages())}, r, nil
}

// preparePeer brings function-sequencer to its own steady state on the same resources.
func preparePeer(ctx context.Context, server *program.Server, xr shapes.XR) (call, error) {
	c := xr.Case
	c.Observed = maps.Clone(c.Observed)
	maps.DeleteFunc(c.Observed, func(_ string, o harness.Object) bool { return o.IsUsage() })
	var rules []any
	for _, sequence := range xr.Sequences {
		var names []any
		for _, name := range sequence {
			names = append(names, "^"+name+"$")
		}
		rules = append(rules, map[string]any{"sequence": names})
	}
	c.Input = harness.Object{
		"apiVersion": "sequencer.fn.crossplane.io/v1beta1", "kind": "Input",
		"enableDeletionSequencing": true, "replayDeletion": true, "usageVersion": "v2", "rules": rules,
	}
	ready := func() *fnv1.RunFunctionRequest {
		req := c.Request()
		for _, r := range req.GetDesired().GetResources() {
			r.Ready = fnv1.Ready_READY_TRUE
		}
		return req
	}
	_, first, err := prepare(ctx, server, ready())
	if err != nil {
		return call{}, err
	}
	for key, u := range first.Usages() {
		c.Observed[key] = harness.Observe(c.XR, key, u.Body.Struct().AsMap())
	}
	steady, _, err := prepare(ctx, server, ready())
	return steady, err
}

// medians interleaves the calls for about three seconds, and returns each one's median in milliseconds.
func medians(ctx context.Context, calls []call) ([]float64, error) {
	samples := make([][]time.Duration, len(calls))
	for began := time.Now(); len(samples[0]) < 15 || time.Since(began) < 3*time.Second; {
		for i, c := range calls {
			sent := time.Now()
			if _, err := c.server.Send(ctx, c.request); err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], time.Since(sent))
		}
	}
	ms := make([]float64, len(calls))
	for i, s := range samples {
		slices.Sort(s)
		ms[i] = s[len(s)/2].Seconds() * 1e3
	}
	return ms, nil
}
