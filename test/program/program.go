// Package program builds and runs function servers on loopback, for tests and benchmarks.
package program

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/mem"

	"github.com/functiondeletionorder/function-deletion-order/hack/loopback"
)

// Build builds the function into a folder.
func Build(ctx context.Context, dir string, flags ...string) (string, error) {
	path := filepath.Join(dir, "function-deletion-order")
	args := append(append([]string{"build", "-o", path}, flags...), "github.com/functiondeletionorder/function-deletion-order")
	if out, err := exec.CommandContext(ctx, "go", args...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
}

// A Server is a running function, and a connection to it.
type Server struct {
	*grpc.ClientConn

	Address string
	cmd     *exec.Cmd
	exited  context.Context //nolint:containedctx // It is the process's lifetime.
}

// Start runs a function on a free port, and waits until it takes connections.
func Start(ctx context.Context, creds credentials.TransportCredentials, log io.Writer, path string, args ...string) (*Server, error) {
	addresses, err := loopback.FreeAddresses(ctx, 1)
	if err != nil {
		return nil, err
	}
	s := &Server{Address: addresses[0]}
	s.cmd = exec.CommandContext(ctx, path, append(args, "--address="+s.Address)...)
	s.cmd.Stdout, s.cmd.Stderr = log, log
	if err := s.cmd.Start(); err != nil {
		return nil, err
	}
	exited, exit := context.WithCancelCause(context.WithoutCancel(ctx))
	s.exited = exited
	go func() { exit(s.cmd.Wait()) }()

	const poll = 10 * time.Millisecond
	s.ClientConn, err = grpc.NewClient(s.Address, grpc.WithTransportCredentials(creds),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(1<<30)),
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: backoff.Config{BaseDelay: poll, Multiplier: 1, MaxDelay: poll}, MinConnectTimeout: time.Minute}))
	if err != nil {
		return nil, err
	}
	for state := s.GetState(); state != connectivity.Ready; state = s.GetState() {
		if s.Connect(); !s.WaitForStateChange(exited, state) {
			return nil, fmt.Errorf("%s exited: %w", path, context.Cause(exited))
		}
	}
	return s, nil
}

// Stop ends the process, and waits for it.
func (s *Server) Stop() {
	_ = s.Close()
	_ = s.cmd.Process.Kill()
	<-s.exited.Done()
}

// Memory returns the process's resident memory, now and at its peak, in MiB. It needs Linux.
func (s *Server) Memory() (now, peak float64, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	for line := range strings.Lines(string(status)) {
		_, _ = fmt.Sscanf(line, "VmRSS: %f", &now)
		_, _ = fmt.Sscanf(line, "VmHWM: %f", &peak)
	}
	return now / 1024, peak / 1024, err
}

// Send calls the function with an encoded request, and leaves the response encoded, so that the client costs next to nothing.
func (s *Server) Send(ctx context.Context, request []byte) ([]byte, error) {
	var response []byte
	err := s.Invoke(ctx, "/apiextensions.fn.proto.v1.FunctionRunnerService/RunFunction", &request, &response, grpc.ForceCodecV2(encoded{}))
	return response, err
}

type encoded struct{}

func (encoded) Name() string { return "proto" }

func (encoded) Marshal(v any) (mem.BufferSlice, error) {
	return mem.BufferSlice{mem.SliceBuffer(*v.(*[]byte))}, nil //nolint:forcetypeassert // Only Send uses it.
}

func (encoded) Unmarshal(data mem.BufferSlice, v any) error {
	*v.(*[]byte) = data.Materialize() //nolint:forcetypeassert // Only Send uses it.
	return nil
}
