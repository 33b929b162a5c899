//go:build e2e

package e2e

import (
	"slices"
	"testing"
)

// The order holds between the XRs that an XR composes.
func TestNested(t *testing.T) {
	t.Parallel()
	gke, config, app := cluster("cluster"), providerConfig("config", "cluster"), object("app", "config")
	strands := []step{outOfOrder("app", "cluster"), stranded("app", lostCluster)}

	scenarios := map[string]scenario{}
	for _, policy := range policies() {
		teardown := whileStuck("app", remove("xr", policy), "cluster")
		for layout, inner := range map[string][2]resource{
			"ConfigWithCluster": {xr("platform", gke, config), xr("apps", app)},
			"ConfigWithObjects": {xr("platform", gke), xr("apps", config, app)},
		} {
			scenarios[layout+"EveryLevel"+string(policy)] = scenario{
				given:   []resource{xr("xr", inner[0], inner[1])},
				when:    []step{teardown},
				then:    []step{inOrder("app", "config", "cluster"), nothingLeft},
				control: strands,
			}
			scenarios[layout+"OuterOnly"+string(policy)] = scenario{
				given: []resource{xr("xr", inner[0].ordered(false), inner[1].ordered(false))},
				when:  []step{teardown},
				then:  []step{inOrder("app", "cluster"), nothingLeft},
			}
		}

		for levels, inner := range map[string]bool{"EveryLevel": true, "OuterOnly": false} {
			scenarios["ThreeLevels"+levels+string(policy)] = scenario{
				given: []resource{xr("xr",
					xr("region", xr("platform", gke, config).ordered(inner)).ordered(inner),
					xr("tenant", xr("apps", app).ordered(inner)).ordered(inner),
				)},
				when:    []step{teardown},
				then:    []step{inOrder("app", "config"), inOrder("app", "cluster"), nothingLeft},
				control: strands,
			}
			scenarios["EachUsesTheOther"+levels+string(policy)] = scenario{
				given: []resource{xr("xr",
					xr("east", gke, config, object("app2", "config2")).ordered(inner),
					xr("west", cluster("cluster2"), providerConfig("config2", "cluster2"), app).ordered(inner),
				)},
				when:    []step{whileStuck("app2", teardown, "cluster2")},
				then:    []step{inOrder("app", "config"), inOrder("app", "cluster"), inOrder("app2", "config2"), inOrder("app2", "cluster2"), nothingLeft},
				control: slices.Concat(strands, []step{stranded("app2", lostCluster)}),
			}
		}
	}
	runScenarios(t, scenarios)
}

// The order holds between two XRs that are deleted the wrong way round.
func TestSeparate(t *testing.T) {
	t.Parallel()
	scenarios := map[string]scenario{}
	for _, policy := range policies() {
		scenarios[string(policy)] = scenario{
			given: []resource{
				xr("platform", cluster("cluster"), providerConfig("config", "cluster")),
				xr("apps", object("app", "config")),
			},
			when:    []step{remove("platform", policy), contested("config", "cluster"), remove("apps", policy)},
			then:    []step{inOrder("app", "config", "cluster"), nothingLeft},
			control: []step{outOfOrder("app", "cluster"), stranded("app", lostCluster)},
		}
	}
	runScenarios(t, scenarios)
}
