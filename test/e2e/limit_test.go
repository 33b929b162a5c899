//go:build e2e

package e2e

import (
	"testing"

	kresource "k8s.io/apimachinery/pkg/api/resource"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

// An XR that outgrows requestLimit is refused, stays protected, and recovers.
func TestRequestLimit(t *testing.T) {
	t.Parallel()
	// The Objects alone fit within the limit; with their Usages they do not.
	limit, many := kresource.MustParse("100Ki"), objects(60, "config")
	runScenarios(t, map[string]scenario{
		"OutgrownThenShrunk": {
			given: []resource{xr("xr", chain()...).withInput(v1beta1.Input{RequestLimit: &limit})},
			when: []step{
				change("xr", put(many...)),
				says("xr", "Synced", "^False", `"order-deletion"`, "requestLimit"), refused("cluster"),
				change("xr", drop(idsOf(many[1:])...)),
			},
			then: []step{
				ordered("xr"), alwaysProtected("app", "config", "cluster"), settle,
				survive("app", "config", "cluster"), workloadsAre("app", "app0"),
			},
		},
	})
}
