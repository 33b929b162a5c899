//go:build e2e

package e2e

import (
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

// The order holds when resources leave an XR that lives on.
func TestLeaving(t *testing.T) {
	t.Parallel()
	all := idsOf(eks())
	twoGroups := xr("xr", eks(nodeGroup("old", "subnet"), nodeGroup("other", "subnet"))...)
	withSpare := xr("xr", eks(subnet("spare"), nodeGroup("nodes", "spare"))...)

	runScenarios(t, map[string]scenario{
		"Child": {
			given: []resource{xr("xr", chain()...)},
			when:  []step{stick("app"), change("xr", drop("app")), deleted("app"), reconcileTwice("xr")},
			then: []step{
				refused("config"), unstick("app"), gone("app"), unprotected("config"),
				ordered("xr"), survive("config", "cluster"), workloadsAre(),
			},
			control: []step{remove("config"), outOfOrder("app", "config")},
		},
		"Edge": {
			given: []resource{xr("xr", object("server", "default"), object("app", "default").annotated(v1beta1.AnnotationUses, "server"))},
			when:  []step{refused("server"), change("xr", put(object("app", "default")))},
			then:  []step{unprotected("server"), ordered("xr"), survive("app", "server"), workloadsAre("app", "server")},
		},
		"WholeChain": {
			given: []resource{xr("xr", eks()...)},
			when:  []step{whileStuck("app", steps(change("xr", drop(all...)), reconcileTwice("xr")), "cluster")},
			then: []step{
				inOrder("app", "config", "auth", "cluster", "subnet"), unchanged(all...),
				onlyLeft("xr"), workloadsAre(), ordered("xr"),
			},
			control: []step{outOfOrder("app", "cluster"), stranded("app", lostCluster)},
		},
		"NodeGroupRemoved": {
			given: []resource{twoGroups},
			when:  []step{change("xr", drop("old"))},
			then:  []step{gone("old"), ordered("xr"), survive(append(all, "other")...), refused("other")},
		},
		"NodeGroupReplaced": {
			given: []resource{twoGroups},
			when:  []step{change("xr", drop("old"), put(nodeGroup("new", "subnet")))},
			then:  []step{gone("old"), settle, survive(append(all, "other", "new")...), refused("new")},
		},
		// The two XRs use each other, so the parent has Usages of the node groups themselves.
		"NodeGroupRemovedFromComposedXR": harmless(scenario{
			given: []resource{xr("xr", eks(xr("infra", nodesOfCluster("old"), nodesOfCluster("other"), object("addon", "config")))...)},
			when:  []step{change("infra", drop("old"))},
			then:  []step{gone("old"), ordered("xr", "infra"), survive(append(all, "other", "addon")...), withFunction(refused("other"))},
		}),
		"SubnetStillReferenced": {
			given: []resource{withSpare},
			when:  []step{change("xr", drop("spare")), reconcileTwice("xr")},
			then: []step{
				says("xr", conditionOrdered, "^False Removing", "spare", "nodes", v1beta1.AnnotationRelease),
				survive("spare"), unchanged("spare"),
				annotate("xr", v1beta1.AnnotationRelease, "spare"),
				gone("spare"), synced("xr"), survive(append(all, "nodes")...),
			},
			control: []step{outOfOrder("nodes", "spare")},
		},
		"FunctionRestarts": {
			given:       []resource{xr("xr", eks()...)},
			ownFunction: true,
			when: []step{
				stick("auth"), change("xr", drop(all...)), deleted("auth"),
				killFunction, unstick("auth"), gone("auth"), survive("cluster", "subnet"), restartFunction,
			},
			then: []step{inOrder("app", "config", "auth", "cluster", "subnet"), onlyLeft("xr"), workloadsAre(), ordered("xr")},
		},
	})
}
