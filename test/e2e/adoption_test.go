//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

// One change swaps other Usages for the function. A delete was once refused, so
// dropping those Usages carelessly would replay it.
func TestAdoption(t *testing.T) {
	t.Parallel()
	path := []string{"app", "config", "cluster"}

	scenarios := map[string]scenario{}
	for name, tc := range map[string]struct {
		write func(by, of resource) resource
		harm  step
	}{
		"HandWritten": {write: selectorUsage, harm: deleted("cluster")},
		"Sequencer":   {write: sequencerUsage, harm: deleted("cluster")},
		// These need no round to switch replay off, which would hide an early drop.
		"WithoutReplay": {write: plainUsage, harm: eventually(remove("cluster"))},
	} {
		theirs := usages(tc.write, chain(), path...)
		scenarios[name] = scenario{
			given: []resource{xr("xr", slices.Concat(chain(), theirs)...).ordered(false)},
			when:  []step{refused("cluster"), change("xr", drop(idsOf(theirs)...), addStep), gone(idsOf(theirs)...)},
			then: []step{
				ordered("xr"), survive(path...), alwaysProtected(path...), unchanged(path...),
				remove("xr"), inOrder(path...), nothingLeft,
			},
			control: []step{tc.harm},
		}
	}
	runScenarios(t, scenarios)
}

// Report retires the function's Usages, after which its step can go.
func TestRemoval(t *testing.T) {
	t.Parallel()
	report := func(res *resource) {
		*res = res.withInput(v1beta1.Input{ReplayDeletion: true, Mode: v1beta1.ModeReport})
	}
	runScenarios(t, map[string]scenario{
		"ThroughReport": {
			given: []resource{xr("xr", chain()...).withInput(v1beta1.Input{ReplayDeletion: true})},
			when: []step{
				pause("xr"), refused("cluster"), refused("config"), change("xr", report), unpause("xr"),
				says("xr", conditionOrdered, "^False ReportOnly", "step can be removed"),
				change("xr", removeStep),
			},
			then: []step{synced("xr"), unprotected("config", "cluster"), survive("app", "config", "cluster"), workloadsAre("app")},
		},
	})
}

// selectorUsage is the v1 Usage that people write by hand.
func selectorUsage(by, of resource) resource {
	return define("apiextensions.crossplane.io/v1beta1", "Usage", "", by.id+"-uses-"+of.id, `
spec:
  replayDeletion: true
  by: {apiVersion: %[2]s, kind: %[3]s, resourceSelector: {matchControllerRef: true, matchLabels: {%[1]s: %[4]s}}}
  of: {apiVersion: %[5]s, kind: %[6]s, resourceSelector: {matchControllerRef: true, matchLabels: {%[1]s: %[7]s}}}`,
		labelID, by.apiVersion, by.kind, by.id, of.apiVersion, of.kind, of.id).withoutName()
}

// sequencerUsage is shaped like those of function-sequencer.
func sequencerUsage(by, of resource) resource {
	res := usage(by, of).keyed(by.id + "-" + of.id + "-usage")
	res.body += "\n  reason: dependency"
	return res
}

func plainUsage(by, of resource) resource {
	res := usage(by, of)
	res.body = strings.Replace(res.body, "replayDeletion: true", "replayDeletion: false", 1)
	return res
}
