// Command bench times the built function over gRPC, beside an SDK function that
// does nothing and, if it is given one, function-sequencer.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strings"

	"google.golang.org/grpc/credentials/insecure"

	"github.com/crossplane/function-sdk-go"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/crossplane/function-sdk-go/response"

	"github.com/functiondeletionorder/function-deletion-order/test/program"
)

func main() {
	peer := flag.String("peer", "", "the path of function-sequencer's program")
	only := flag.String("only", "speed,memory,soak,scaling,explain", "the parts to run")
	address := flag.String("address", "", "serve the function that does nothing at this address")
	flag.Parse()

	var err error
	if *address != "" {
		err = function.Serve(noop{}, function.Listen("tcp", *address), function.Insecure(true), function.WithMetricsServer(""), function.MaxRecvMessageSize(64<<20))
	} else {
		err = run(*peer, strings.Split(*only, ","))
	}
	if err != nil {
		log.Fatal(err)
	}
}

type noop struct {
	fnv1.UnimplementedFunctionRunnerServiceServer
}

func (noop) RunFunction(_ context.Context, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	return response.To(req, response.DefaultTTL), nil
}

// A bench has the paths of the programs to compare.
type bench struct{ ours, noop, peer string }

func run(peer string, only []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	b := bench{peer: peer}
	if b.ours, err = program.Build(ctx, dir); err != nil {
		return err
	}
	if b.noop, err = os.Executable(); err != nil {
		return err
	}
	for _, part := range []struct {
		name string
		run  func(context.Context) error
	}{
		{"speed", b.speed},
		{"memory", b.memory},
		{"soak", b.soak},
		{"scaling", goBenchmarks("./internal/protocol")},
		{"explain", goBenchmarks("./internal/explain/...")},
	} {
		if !slices.Contains(only, part.name) {
			continue
		}
		fmt.Printf("\n## %s\n\n", part.name)
		if err := part.run(ctx); err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
	}
	return nil
}

func goBenchmarks(packages string) func(context.Context) error {
	return func(ctx context.Context) error {
		cmd := exec.CommandContext(ctx, "go", "test", "-run=^$", "-bench=.", "-benchmem", "-timeout=30m", packages)
		cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
		return cmd.Run()
	}
}

func start(ctx context.Context, path string, args ...string) (*program.Server, error) {
	return program.Start(ctx, insecure.NewCredentials(), io.Discard, path, args...)
}

func (b bench) startOurs(ctx context.Context) (*program.Server, error) {
	return start(ctx, b.ours, "--insecure", "--metrics-address=")
}
