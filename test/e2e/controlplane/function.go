//go:build e2e

package controlplane

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// The revision is paused so that Crossplane never tries to pull its image.
const functionRevision = `
apiVersion: pkg.crossplane.io/v1
kind: FunctionRevision
metadata:
  name: %[1]s
  labels: {pkg.crossplane.io/package: %[1]s}
  annotations: {crossplane.io/paused: "true"}
spec: {desiredState: Active, image: registry.invalid/e2e/%[1]s:v0, revision: 1}
`

// A Function is a composition function that Crossplane calls over mTLS.
type Function struct {
	// Name is what a Composition's functionRef says.
	Name string

	cp      *ControlPlane
	command command
	process *process
}

// AddFunction runs a program and registers it with Crossplane as a function.
func (cp *ControlPlane) AddFunction(ctx context.Context, name string, args ...string) (*Function, error) {
	p := cp.freePort(ctx)
	f := &Function{Name: name, cp: cp, command: command{
		name:  name,
		args:  append(args, "--address="+p.address(), "--tls-certs-dir="+cp.Dir),
		ready: p.listening,
	}}
	if err := f.Start(ctx); err != nil {
		return nil, err
	}

	revision, err := Decode(fmt.Sprintf(functionRevision, name))
	if err != nil {
		return nil, err
	}
	if err := cp.Home.Put(ctx, revision...); err != nil {
		return nil, err
	}
	status := fmt.Appendf(nil, `{"status": {"endpoint": %q, "capabilities": ["composition"]}}`, p.address())
	return f, cp.Home.Status().Patch(ctx, revision[0], client.RawPatch(types.MergePatchType, status))
}

// Start runs the function, always at the same address.
func (f *Function) Start(ctx context.Context) (err error) {
	f.process, err = f.cp.run(ctx, f.command)
	return err
}

// Kill ends the function with no warning.
func (f *Function) Kill() {
	f.process.kill()
}
