//go:build e2e

package controlplane

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

const (
	loopback       = "127.0.0.1"
	startupTimeout = 3 * time.Minute

	// tethered runs a program until standard input closes, which the kernel sees
	// to however the tests end. So no program outlives a panic or a kill.
	tethered = `exec 3<&0; (read -r _ <&3; kill -KILL 0) & exec "$@" </dev/null 3<&-`
)

type process struct {
	log    string
	pid    int
	tether io.Closer
	exited chan struct{}
}

// A command says how to run a program and how to tell that it is up.
type command struct {
	name  string
	args  []string
	env   []string
	ready func(context.Context) error
}

// run starts a program and waits until it is ready.
func (cp *ControlPlane) run(ctx context.Context, c command) (*process, error) {
	p := &process{log: cp.path(c.name + ".log"), exited: make(chan struct{})}
	log, err := os.OpenFile(p.log, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	defer log.Close()

	cmd := exec.CommandContext(context.WithoutCancel(ctx), "sh", append([]string{"-c", tethered, c.name}, c.args...)...)
	cmd.Env = append(os.Environ(), c.env...)
	cmd.Stdout, cmd.Stderr = log, log
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if p.tether, err = cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", c.name, err)
	}
	p.pid = cmd.Process.Pid
	go func() {
		_ = cmd.Wait()
		close(p.exited)
	}()

	cp.mu.Lock()
	cp.processes = append(cp.processes, p)
	cp.mu.Unlock()

	if err := p.await(ctx, c.ready); err != nil {
		return nil, fmt.Errorf("%s did not start (see %s): %w", c.name, p.log, err)
	}
	return p, nil
}

func (p *process) await(ctx context.Context, ready func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		select {
		case <-p.exited:
			cancel()
		case <-ctx.Done():
		}
	}()
	return Await(ctx, startupTimeout, ready)
}

func (p *process) kill() {
	_ = p.tether.Close()
	<-p.exited
}

// Await calls check until it succeeds. If it never does, it returns its error.
func Await(ctx context.Context, timeout time.Duration, check func(context.Context) error) error {
	var last error
	err := wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, timeout, true, func(ctx context.Context) (bool, error) {
		err := check(ctx)
		// A check that the timeout cut short says less than the one before.
		if last == nil || ctx.Err() == nil {
			last = err
		}
		return err == nil, nil
	})
	if err != nil {
		return fmt.Errorf("gave up waiting: %w", last)
	}
	return nil
}

// A port is a TCP port on loopback.
type port int

func (p port) String() string  { return strconv.Itoa(int(p)) }
func (p port) address() string { return net.JoinHostPort(loopback, p.String()) }

func (p port) listening(ctx context.Context) error {
	c, err := (&net.Dialer{}).DialContext(ctx, "tcp", p.address())
	if err != nil {
		return err
	}
	return c.Close()
}

func (p port) free(ctx context.Context) error {
	l, err := (&net.ListenConfig{}).Listen(ctx, "tcp", p.address())
	if err != nil {
		return err
	}
	return l.Close()
}

// freePort returns a port that it has not returned before. It lies below the
// ephemeral range, or an outgoing connection could take it before it is bound.
func (cp *ControlPlane) freePort(ctx context.Context) port {
	for {
		if p := port(20000 + cp.portsTaken.Add(1)); p.free(ctx) == nil || ctx.Err() != nil {
			return p
		}
	}
}
