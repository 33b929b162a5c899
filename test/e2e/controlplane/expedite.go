//go:build e2e

package controlplane

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// ExpediteUser is the ServiceAccount that deploy/ runs the controller as.
const ExpediteUser = "system:serviceaccount:crossplane-system:function-deletion-order-expedite"

// Kustomize returns what `kubectl apply -k` would apply.
func (cp *ControlPlane) Kustomize(ctx context.Context, dir string) ([]*unstructured.Unstructured, error) {
	stream, err := Output(ctx, "", cp.Programs.Kubectl, "kustomize", dir)
	if err != nil {
		return nil, err
	}
	return Decode(stream)
}

// Deploy applies a kustomization. Its Function is only validated, since
// Crossplane would try to pull it.
func (cp *ControlPlane) Deploy(ctx context.Context, dir string) error {
	objs, err := cp.Kustomize(ctx, dir)
	if err != nil {
		return err
	}
	for _, o := range objs {
		if o.GetKind() == "Function" {
			err = cp.Home.Create(ctx, o, client.DryRunAll, client.FieldValidation("Strict"))
		} else {
			err = cp.Home.Put(ctx, o)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// An Expediter is a process of the expedite controller.
type Expediter struct {
	cp      *ControlPlane
	command command
	metrics port
	process *process
}

// AddExpediter runs the controller, and waits until it watches Usages.
func (cp *ControlPlane) AddExpediter(ctx context.Context, name, program, kubeconfig string) (*Expediter, error) {
	e := &Expediter{cp: cp, metrics: cp.freePort(ctx)}
	e.command = command{
		name:  name,
		args:  []string{program, "expedite", "--debug", "--kubeconfig=" + kubeconfig, "--metrics-address=" + e.metrics.address()},
		ready: func(ctx context.Context) error { return e.MetricIs(ctx, "deletion_order_expedite_watching", "", 1) },
	}
	return e, e.Start(ctx)
}

// Start runs the controller again.
func (e *Expediter) Start(ctx context.Context) (err error) {
	e.process, err = e.cp.run(ctx, e.command)
	return err
}

// Kill ends the controller with no warning.
func (e *Expediter) Kill() { e.process.kill() }

// Metric sums the series of a metric whose labels contain some text.
func (e *Expediter) Metric(ctx context.Context, name, label string) (float64, error) {
	return e.metrics.sum(ctx, name, label)
}

// MetricIs requires a value of Metric.
func (e *Expediter) MetricIs(ctx context.Context, name, label string, want float64) error {
	got, err := e.Metric(ctx, name, label)
	if err == nil && got != want {
		return fmt.Errorf("%s{%s} is %v, not %v", name, label, got, want)
	}
	return err
}

// Logged counts the lines of its log that contain every one of some phrases.
func (e *Expediter) Logged(phrases ...string) (int, error) {
	log, err := os.ReadFile(e.process.log)
	n := 0
	for line := range strings.Lines(string(log)) {
		if !slices.ContainsFunc(phrases, func(p string) bool { return !strings.Contains(line, p) }) {
			n++
		}
	}
	return n, err
}

// PeakMemory returns the most that has ever been resident, in MiB. It needs Linux.
func (e *Expediter) PeakMemory() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", e.process.pid))
	if err != nil {
		return 0, err
	}
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	peak, _, _ = strings.Cut(peak, "kB")
	kib, err := strconv.ParseFloat(strings.TrimSpace(peak), 64)
	return kib / 1024, err
}
