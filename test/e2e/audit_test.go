//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/audit"
)

// The rules that audit finds for a live XR keep its authors' order once their Usages are gone.
func TestAudit(t *testing.T) {
	t.Parallel()
	// The nodes refer to the subnet, and the authors want them to outlive it.
	all := eks(subnet("spare"), subnet("private"), nodeGroup("nodes", "private"))
	written := slices.Concat(usages(usage, all, "config", "cluster", "spare"), usages(usage, all, "private", "nodes"))
	before := filepath.Join(t.TempDir(), "before.json")

	runScenarios(t, map[string]scenario{
		"Migration": {
			given: []resource{xr("xr", slices.Concat(all, written)...).ordered(false)},
			when: []step{
				func(ctx context.Context, r *run) error {
					_, err := shell(ctx, fmt.Sprintf("kubectl get clusterusages -l crossplane.io/composite=%s -o json > '%s'", r.name("xr"), before))
					return err
				},
				pasteRules(drop(idsOf(written)...), "config-uses-cluster Inferred", "cluster-uses-spare Missing", "private-uses-nodes Reversed"),
				gone(idsOf(written)...), ordered("xr"), usagesReady,
				func(ctx context.Context, r *run) error {
					_, err := shell(ctx, fmt.Sprintf(`"$FUNCTION" audit --live --xr %[1]s --usages '%s' && "$FUNCTION" explain --live --xr %[1]s --strict`, r.name("xr"), before))
					return err
				},
				remove("xr"),
			},
			then: []step{inOrder("config", "cluster", "spare"), inOrder("private", "nodes"), nothingLeft},
		},
	})
}

// pasteRules audits the XR, and adds the step with the rules that it prints, in one change with another edit.
func pasteRules(also edit, findings ...string) step {
	return func(ctx context.Context, r *run) error {
		out, err := shell(ctx, `"$FUNCTION" audit --live --output=json --xr `+r.name("xr")+`; test $? = 2`)
		if err != nil {
			return err
		}
		var report audit.Report
		if err := json.Unmarshal([]byte(out), &report); err != nil {
			return err
		}
		var got []string
		for _, f := range report.Compositions[0].Findings {
			got = append(got, f.Name+" "+string(f.Verdict))
		}
		if diff := cmp.Diff(findings, got); diff != "" {
			return fmt.Errorf("findings: -want, +got:\n%s", diff)
		}
		withRules := func(res *resource) { res.input = &v1beta1.Input{Rules: report.Compositions[0].Rules} }
		return change("xr", also, addStep, withRules)(ctx, r)
	}
}
