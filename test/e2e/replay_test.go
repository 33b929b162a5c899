//go:build e2e

package e2e

import (
	"slices"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

// Crossplane remembers a refused delete, and carries it out when a Usage that
// has replay on goes. However the cluster's Usages go, it must live.
func TestRefusedDelete(t *testing.T) {
	t.Parallel()
	refusals := map[string]step{"Delete": refused("cluster"), "DryRun": refused("cluster", client.DryRunAll)}
	endings := map[string]step{
		"UsersLeave":  change("xr", drop("app", "config")),
		"StepRemoved": change("xr", removeStep),
		"Report":      annotate("xr", v1beta1.AnnotationMode, string(v1beta1.ModeReport)),
		"Released":    annotate("xr", v1beta1.AnnotationRelease, "cluster"),
	}

	scenarios := map[string]scenario{}
	for refusalName, refusal := range refusals {
		for replayName, replay := range map[string]bool{"ReplayOn": true, "ReplayOff": false} {
			for endingName, ending := range endings {
				scenarios[replayName+refusalName+endingName] = scenario{
					given: []resource{xr("xr", chain()...).withInput(v1beta1.Input{ReplayDeletion: replay})},
					when:  []step{replayIs("cluster", replay), refusal, replayIs("cluster", false), ending},
					then:  []step{unprotected("cluster"), survive("cluster"), synced("xr")},
				}
			}
		}

		byHand := usages(usage, chain(), "config", "cluster")
		scenarios[refusalName+"Control"] = scenario{
			given: []resource{xr("xr", slices.Concat(chain(), byHand)...).ordered(false)},
			when:  []step{refusal, change("xr", drop(idsOf(byHand)...))},
			then:  []step{deleted("cluster")},
		}
	}
	runScenarios(t, scenarios)
}

// No function can step in while an XR is paused, which is why replay is off by default.
func TestRefusedDeleteWhilePaused(t *testing.T) {
	t.Parallel()
	when := []step{pause("xr"), refused("cluster"), change("xr", removeStep), pinRevision("xr"), unpause("xr")}
	runScenarios(t, map[string]scenario{
		"Default": {
			given: []resource{xr("xr", chain()...)},
			when:  when,
			then:  []step{unprotected("cluster"), survive("cluster"), synced("xr")},
		},
		"ReplayOnLosesTheCluster": {
			given: []resource{xr("xr", chain()...).withInput(v1beta1.Input{ReplayDeletion: true})},
			when:  when,
			then:  []step{deleted("cluster")},
		},
	})
}
