//go:build e2e

package e2e

import (
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/standin"
)

// An operator, and all that it needs to work, outlives the resources that it finalizes.
func TestOperator(t *testing.T) {
	t.Parallel()
	const rbac = "rbac.authorization.k8s.io"
	queue := define(standin.BrokerGroup+"/v1beta1", "Queue", teamA, "queue", "spec: {durable: true}")
	manifests := []resource{
		deployment("operator", "account", ""),
		serviceAccount("account"),
		define(rbac+"/v1", "ClusterRole", "", "role",
			"rules: [{apiGroups: [%s], resources: [queues, queues/status], verbs: [get, list, watch, update]}]", standin.BrokerGroup),
		define(rbac+"/v1", "ClusterRoleBinding", "", "binding", `
roleRef: {apiGroup: %s, kind: ClusterRole, name: $role}
subjects: [{kind: ServiceAccount, namespace: %s, name: $account}]`, rbac, teamA),
		queue,
	}
	scenarios := map[string]scenario{}
	for name, f := range forms() {
		for ending, s := range map[string]step{"Deleted": remove("xr"), "Removed": change("xr", drop(idsOf(manifests)...))} {
			scenarios[name+ending] = scenario{
				given: []resource{xr("xr", f.all(manifests...)...)},
				when:  []step{manifestSays(queue, "Ready", "True"), whileStuck("queue", s, "operator")},
				then: []step{
					inOrder("queue", "operator"), inOrder("queue", "account"), inOrder("queue", "binding"), inOrder("queue", "role"),
					onlyLeft("xr"),
				},
				control: []step{outOfOrder("queue", "operator"), manifestSays(queue, "Synced", "no operator")},
			}
		}
	}
	runScenarios(t, scenarios)
}

// A load balancer controller outlives the Ingress in another chart.
func TestLoadBalancerController(t *testing.T) {
	t.Parallel()
	controller := release("controller", standin.LoadBalancerChart, "values: {clusterName: example}")
	const ingress = "values: {ingress: {enabled: true, className: alb}}"
	leaks := steps(gone("controller"), outOfOrder("shop-ingress", "controller"))

	runScenarios(t, map[string]scenario{
		"ChartWaits": {
			given:   []resource{xr("xr", controller, release("shop", "storefront", ingress+", wait: true"))},
			when:    []step{stick("shop-ingress"), remove("xr"), deleted("shop-ingress"), contested("controller"), unstick("shop-ingress")},
			then:    []step{inOrder("shop-ingress", "controller"), nothingLeft},
			control: []step{leaks},
		},
		// No Usage can help here, so the condition must say what would.
		"ChartDoesNotWait": {
			given: []resource{xr("xr", controller)},
			when:  []step{change("xr", put(release("shop", "storefront", ingress))), provisioned, atRest("xr")},
			then: []step{
				says("xr", conditionOrdered, "^False", "shop", "wait: true"),
				stick("shop-ingress"), remove("xr"), inOrder("shop", "controller"), leaks,
			},
		},
	})
}

// release has a chart, and more in its spec.forProvider.
func release(id, chart, more string) resource {
	return define("helm.crossplane.io/v1beta1", "Release", "", id, `
spec:
  providerConfigRef: {name: home}
  forProvider: {chart: {name: %s, repository: "oci://registry.invalid/charts"}, namespace: %s, %s}`, chart, teamA, more)
}
