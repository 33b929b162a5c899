package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/functiondeletionorder/function-deletion-order/hack/loopback"
)

// render serves the pipeline's built-in functions for as long as it takes to render the folder.
func render(ctx context.Context, o options) ([]byte, error) {
	in, err := openFolder(o.folder, o.xr)
	if err != nil {
		return nil, err
	}
	composition, err := readOne(in.composition)
	if err != nil {
		return nil, err
	}
	if len(stepsOf(composition)) == 0 {
		return nil, fmt.Errorf("%s does not start with a Composition that has mode: Pipeline and some steps", in.composition)
	}
	given, err := read(in.functions)
	if err != nil {
		return nil, err
	}
	serve, functions, err := chooseFunctions(stepsOf(composition), given)
	if err != nil {
		return nil, err
	}
	programs, err := buildTools(ctx, serve)
	if err != nil {
		return nil, err
	}
	programs[string(deletionOrder)] = o.program
	addresses, err := loopback.FreeAddresses(ctx, len(serve))
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "render-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	var servers sync.WaitGroup
	defer servers.Wait()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	for i, name := range slices.Sorted(maps.Keys(serve)) {
		functions = append(functions, servedAt(name, addresses[i]))
		servers.Go(func() {
			cancel(errors.Join(fmt.Errorf("%s stopped", name), serve[name].serve(ctx, programs[string(serve[name])], addresses[i])))
		})
	}
	if in.functions, err = write(scratch, "functions.yaml", functions...); err != nil {
		return nil, err
	}

	log.Printf("Rendering %s.", o.folder)
	once := func(in folder) ([]byte, error) {
		args := slices.Concat(in.arguments(), []string{"--crossplane-binary=" + programs["crossplane"]}, o.flags)
		return output(ctx, command(ctx, programs["crossplane-cli"], args...))
	}
	if !o.steady {
		return once(in)
	}
	return renderSteady(in, composition, scratch, once)
}

// renderSteady runs each pass of the simulation on files in scratch.
func renderSteady(in folder, composition resource, scratch string, once func(folder) ([]byte, error)) ([]byte, error) {
	xr, err := readOne(in.xr)
	if err != nil {
		return nil, err
	}
	given, err := read(in.observed)
	if err != nil {
		return nil, err
	}
	return steadyState(func(xr, composition resource, observed []resource) ([]byte, error) {
		var errs [3]error
		in.xr, errs[0] = write(scratch, "xr.yaml", xr)
		in.composition, errs[1] = write(scratch, "composition.yaml", composition)
		in.observed, errs[2] = write(scratch, "observed.yaml", observed...)
		if err := errors.Join(errs[:]...); err != nil {
			return nil, err
		}
		return once(in)
	}, xr, composition, given)
}

// serve runs the function until ctx ends.
func (f builtIn) serve(ctx context.Context, program, address string) error {
	args := []string{"--insecure", "--address=" + address}
	switch f {
	case autoReady:
		return serveReadiness(ctx, address)
	case deletionOrder:
		args = append(args, "--metrics-address=")
	case goTemplating, patchAndTransform:
		// Neither has a flag to keep its metrics off port 8080.
	}
	return command(ctx, program, args...).Run()
}

// buildTools returns the paths of Crossplane and of the pinned functions that are to be served, by name.
func buildTools(ctx context.Context, serve map[string]builtIn) (map[string]string, error) {
	names := []string{"crossplane", "crossplane-cli"}
	for _, f := range serve {
		if f == goTemplating || f == patchAndTransform {
			names = append(names, string(f))
		}
	}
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
