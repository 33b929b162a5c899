//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
)

// One change swaps hand-written Usages for the function. The subnet names its
// VPC, but nothing shows that it also needs the VPC called transit.
func TestMigration(t *testing.T) { //nolint:tparallel // It runs alone, since a busy Crossplane drops events.
	network := []resource{vpc("vpc"), vpc("transit"), subnetIn("subnet", "vpc")}
	theirs := slices.Concat(usages(usage, network, "subnet", "vpc"), usages(usage, network, "subnet", "transit"))
	before := xr("xr", slices.Concat(network, theirs)...).ordered(false)
	migrate := []step{change("xr", drop(idsOf(theirs)...), addStep), gone(idsOf(theirs)...), ordered("xr"), flushEvents}
	rule := v1beta1.Rule{Resource: "subnet", Uses: []string{"transit"}}

	runScenarios(t, map[string]scenario{
		"WithoutTheRule": {
			given: []resource{before},
			when:  migrate,
			then:  []step{warnsOnlyOf(config.FormatRule(rule)), alwaysProtected("subnet", "vpc"), unprotected("transit"), survive("transit")},
		},
		"WithTheRule": {
			given: []resource{before.withInput(v1beta1.Input{Rules: []v1beta1.Rule{rule}})},
			when:  migrate,
			then: []step{
				warnsOnlyOf(), alwaysProtected("subnet", "vpc"), alwaysProtected("subnet", "transit"),
				whileStuck("subnet", remove("xr"), "transit"), inOrder("subnet", "transit"), nothingLeft,
			},
		},
	})
}

// warnsOnlyOf requires that the XR was warned of losing the orders that some rules state, and of no other.
func warnsOnlyOf(rules ...string) step {
	return func(ctx context.Context, r *run) error {
		events, err := r.eventsSince(ctx, r.settled)
		if err != nil {
			return err
		}
		missing := slices.Clone(rules)
		for _, e := range events {
			if e.Reason != "OrderLost" {
				continue
			}
			given := func(rule string) bool { return strings.Contains(e.Message, rule) }
			if e.Type != corev1.EventTypeWarning || !slices.ContainsFunc(rules, given) {
				return fmt.Errorf("an unexpected %s event: %s", e.Type, e.Message)
			}
			missing = slices.DeleteFunc(missing, given)
		}
		if len(missing) > 0 {
			return fmt.Errorf("no warning gives %q", missing)
		}
		return nil
	}
}
