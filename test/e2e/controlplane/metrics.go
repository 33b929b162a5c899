//go:build e2e

package controlplane

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// Calls returns how often Crossplane has called a function.
func (f *Function) Calls(ctx context.Context) (float64, error) {
	return f.cp.metricsPort.sum(ctx, "function_run_function_request_total", fmt.Sprintf("function_name=%q", f.Name))
}

// Wakes returns how often a watch has asked for a reconcile of an XR that the
// named XRD defines. Reconciles that a timer asks for do not count.
func (cp *ControlPlane) Wakes(ctx context.Context, xrd string) (float64, error) {
	return cp.metricsPort.sum(ctx, "circuit_breaker_events_total", fmt.Sprintf("controller=%q", "composite/"+xrd))
}

// sum adds up those series of a metric that have a label.
func (p port) sum(ctx context.Context, name, label string) (float64, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+p.address()+"/metrics", nil)
	if err != nil {
		return 0, err
	}
	rsp, err := http.DefaultClient.Do(req)
	if err != nil {
		return 0, err
	}
	defer rsp.Body.Close()

	var sum float64
	lines := bufio.NewScanner(rsp.Body)
	for lines.Scan() {
		end := max(strings.LastIndexByte(lines.Text(), ' '), 0)
		series, value := lines.Text()[:end], strings.TrimSpace(lines.Text()[end:])
		if metric, _, _ := strings.Cut(series, "{"); metric != name || !strings.Contains(series, label) {
			continue
		}
		n, err := strconv.ParseFloat(value, 64)
		if err != nil {
			return 0, err
		}
		sum += n
	}
	return sum, lines.Err()
}
