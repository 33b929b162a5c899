package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"github.com/functiondeletionorder/function-deletion-order/hack/loopback"
)

// developmentFunction tells crossplane render to dial a function, not to pull it.
const developmentFunction = `---
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: %s
  annotations:
    render.crossplane.io/runtime: Development
    render.crossplane.io/runtime-development-target: %s
`

// render serves both functions for as long as it takes to render the example.
func render(ctx context.Context, program, example string) ([]byte, error) {
	args, err := exampleArguments(example)
	if err != nil {
		return nil, err
	}
	tools, err := buildTools(ctx, "crossplane", "crossplane-cli", "function-go-templating")
	if err != nil {
		return nil, err
	}
	functions := []struct {
		name, program string
		flags         []string
	}{
		{name: "function-go-templating", program: tools["function-go-templating"]},
		{name: "function-deletion-order", program: program, flags: []string{"--metrics-address="}},
	}
	addresses, err := loopback.FreeAddresses(ctx, len(functions))
	if err != nil {
		return nil, err
	}
	manifest, err := os.CreateTemp("", "functions-*.yaml")
	if err != nil {
		return nil, err
	}
	defer os.Remove(manifest.Name())
	defer manifest.Close()

	var servers sync.WaitGroup
	defer servers.Wait()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	for i, f := range functions {
		if _, err := fmt.Fprintf(manifest, developmentFunction, f.name, addresses[i]); err != nil {
			return nil, err
		}
		server := command(ctx, f.program, append(f.flags, "--insecure", "--address="+addresses[i])...)
		servers.Go(func() { cancel(errors.Join(fmt.Errorf("%s stopped", f.name), server.Run())) })
	}

	log.Printf("Rendering %s.", example)
	cli := command(ctx, tools["crossplane-cli"], append(args, manifest.Name(), "--crossplane-binary="+tools["crossplane"])...)
	return output(ctx, cli)
}

// exampleArguments returns the arguments of crossplane, up to the functions.
func exampleArguments(example string) ([]string, error) {
	xr, composition, xrd := filepath.Join(example, "xr.yaml"), filepath.Join(example, "composition.yaml"), filepath.Join(example, "xrd.yaml")
	for _, file := range []string{xr, composition} {
		if _, err := os.Stat(file); err != nil {
			return nil, fmt.Errorf("want a name from example/, or a folder like those: %w", err)
		}
	}
	args := []string{"render", xr, composition}
	if _, err := os.Stat(xrd); err == nil {
		args = append(args, "--xrd="+xrd)
	}
	return args, nil
}

// buildTools returns the paths of pinned tools, by name.
func buildTools(ctx context.Context, names ...string) (map[string]string, error) {
	paths := map[string]string{}
	for _, name := range names {
		path, err := output(ctx, command(ctx, "hack/tool", name))
		if err != nil {
			return nil, fmt.Errorf("cannot build %s: %w", name, err)
		}
		paths[name] = strings.TrimSpace(string(path))
	}
	return paths, nil
}

func command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stderr = os.Stderr
	return cmd
}

// output runs a program that has children of its own. It gets a process group,
// so that they end with it.
func output(ctx context.Context, cmd *exec.Cmd) ([]byte, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	out, err := cmd.Output()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return out, err
}
