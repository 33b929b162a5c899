//go:build e2e

package e2e

import (
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

// Each edit in this file goes through without the function.

// A new key is how a Composition replaces what cannot be updated.
func TestReplacement(t *testing.T) {
	t.Parallel()
	job := func(version string) resource {
		return define("batch/v1", "Job", teamA, "migrate", `
spec:
  template:
    metadata: {labels: {version: %[1]s}}
    spec: {restartPolicy: Never, containers: [{name: main, image: "registry.invalid/migrate:%[1]s"}]}`, version).keyed("migrate-" + version)
	}
	scenarios := map[string]scenario{}
	for name, f := range forms() {
		scenarios[name+"Job"] = harmless(scenario{
			given: []resource{xr("xr", f(job("v1")))},
			when:  []step{change("xr", put(f(job("v2"))))},
			then:  []step{manifestHas(job("v2"), "v2", "spec", "template", "metadata", "labels", "version"), ordered("xr")},
		})
	}

	// A claim may hold data, so it stays until the user says otherwise.
	fast := volumeClaim("fast", "").keyed("data-v2")
	replaced := []step{manifestHas(fast, "fast", "spec", "storageClassName"), synced("xr")}
	for name, key := range map[string]string{"OldKey": "data-v1", "NewKey": "data-v2"} {
		scenarios["ClaimReleasedBy"+name] = scenario{
			given: []resource{xr("xr", volumeClaim("slow", "").keyed("data-v1"))},
			when:  []step{change("xr", put(fast))},
			then: append([]step{
				says("xr", "Synced", "^False"), atRest("xr"), says("xr", conditionOrdered, "^False", "data-v", v1beta1.AnnotationRelease),
				survive("claim"), annotate("xr", v1beta1.AnnotationRelease, key),
			}, replaced...),
			control: replaced,
		}
	}
	runScenarios(t, scenarios)
}

// An application's Secrets and account have nothing to clean up, and nothing keeps them.
func TestRoutineEdits(t *testing.T) {
	t.Parallel()
	app := deployment("app", "account", "envFrom: [{secretRef: {name: $token}}, {secretRef: {name: $extra, optional: true}}]")

	scenarios := map[string]scenario{}
	for name, tc := range map[string]struct{ when, then step }{
		"RotateSecret":         {remove("token"), steps(gone("token"), manifestHas(secret("token"), "Opaque", "type"))},
		"RemoveOptionalSecret": {change("xr", drop("extra")), gone("extra")},
		"RevokeServiceAccount": {change("xr", drop("account")), gone("account")},
	} {
		scenarios[name] = harmless(scenario{
			given: []resource{namespacedXR("xr", app, secret("token"), secret("extra"), serviceAccount("account"))},
			when:  []step{tc.when},
			then:  []step{tc.then, ordered("xr"), survive("app")},
		})
	}
	runScenarios(t, scenarios)
}

// Crossplane may not read the ExternalSecret that owns a kubeconfig.
func TestFollowSecrets(t *testing.T) {
	t.Parallel()
	external := define("external-secrets.io/v1beta1", "ExternalSecret", system, "external", "spec: {target: {name: $external-kubeconfig}}")
	runScenarios(t, map[string]scenario{
		"UnreadableOwner": harmless(scenario{
			given: []resource{
				xr("xr", providerConfig("config", "external"), object("app", "config")).withInput(v1beta1.Input{FollowSecrets: true}).ordered(false),
				external,
			},
			when: []step{change("xr", addStep), reconcileTwice("xr"), change("xr", put(subnet("subnet"))), provisioned, remove("xr")},
			then: []step{gone("app", "config", "subnet"), unprotected("external"), workloadsAre()},
		}),
	})
}
