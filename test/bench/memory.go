package main

import (
	"context"
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/functiondeletionorder/function-deletion-order/test/program"
	"github.com/functiondeletionorder/function-deletion-order/test/shapes"
)

const concurrency = 50

func (b bench) memory(ctx context.Context) error {
	server, err := b.startOurs(ctx)
	if err != nil {
		return err
	}
	defer server.Stop()
	_, steady, err := shapes.All()[0].Steady(ctx, 100)
	if err != nil {
		return err
	}
	request, err := proto.Marshal(steady.Request)
	if err != nil {
		return err
	}
	if err := report(server, "idle, at the start"); err != nil {
		return err
	}
	if err := server.Flood(ctx, []program.Exchange{{Request: request}}, 3000, concurrency); err != nil {
		return err
	}
	if err := report(server, "3,000 calls of 100 resources, 50 at a time"); err != nil {
		return err
	}
	time.Sleep(12 * time.Second)
	return report(server, "idle again, 12 s later")
}

func (b bench) soak(ctx context.Context) error {
	server, err := b.startOurs(ctx)
	if err != nil {
		return err
	}
	defer server.Stop()
	mix, err := shapes.Mix(ctx)
	if err != nil {
		return err
	}
	const step = 20000
	for calls := step; calls <= 100000; calls += step {
		if err := server.Flood(ctx, mix, step, concurrency); err != nil {
			return err
		}
		if err := report(server, fmt.Sprint(calls, " mixed calls")); err != nil {
			return err
		}
	}
	return nil
}

func report(server *program.Server, when string) error {
	now, peak, err := server.Memory()
	fmt.Printf("- %s: %.0f MiB resident, %.0f MiB at the peak\n", when, now, peak)
	return err
}
