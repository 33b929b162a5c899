//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

// Each deletion in this file ends without the function, and one wrong Usage would keep it from ending.

// A bound volume waits for its claim, though each names the other.
func TestVolume(t *testing.T) {
	t.Parallel()
	scenarios := map[string]scenario{}
	for formName, f := range forms() {
		for order, key := range map[string]string{"VolumeSortsFirst": "a-volume", "ClaimSortsFirst": "z-volume"} {
			scenarios[formName+order] = harmless(scenario{
				given: []resource{xr("xr", f.all(volume().keyed(key), volumeClaim("static", "volumeName: $volume"))...).ordered(false)},
				when:  []step{manifestHas(volume(), "Bound", "status", "phase"), change("xr", addStep), atRest("xr"), remove("xr")},
				then:  []step{nothingLeft},
			})
		}
	}
	runScenarios(t, scenarios)
}

// The garbage collector keeps a subnet for as long as the VPC that owns it exists.
func TestSecondOwner(t *testing.T) {
	t.Parallel()
	network := xr("xr", vpc("vpc"), subnetIn("subnet", "vpc"))
	rule := v1beta1.Input{Rules: []v1beta1.Rule{{Resource: "subnet", Uses: []string{"vpc"}}}}

	scenarios := map[string]scenario{}
	for _, policy := range policies() {
		scenarios["AfterTheUsage"+string(policy)] = harmless(scenario{
			given: []resource{network},
			when:  []step{ownedBy("subnet", "vpc"), atRest("xr"), remove("xr", policy)},
			then:  []step{nothingLeft},
		})
	}
	scenarios["BeforeTheUsage"] = harmless(scenario{
		given: []resource{network.ordered(false)},
		when:  []step{ownedBy("subnet", "vpc"), change("xr", addStep), atRest("xr"), remove("xr")},
		then:  []step{nothingLeft},
	})
	scenarios["AgainstARule"] = harmless(scenario{
		given: []resource{network.withInput(rule)},
		when:  []step{ownedBy("subnet", "vpc"), atRest("xr"), synced("xr")},
		then:  []step{withFunction(says("xr", conditionOrdered, "subnet", "vpc", "owne?")), remove("xr"), nothingLeft},
	})
	runScenarios(t, scenarios)
}

// Kubernetes makes a default ServiceAccount again until its Namespace is being deleted.
func TestDefaultServiceAccount(t *testing.T) {
	t.Parallel()
	namespace := define("v1", "Namespace", "", "namespace", "metadata: {}")
	account := define("v1", "ServiceAccount", "$namespace", "account", "imagePullSecrets: [{name: registry}]").named("default")

	scenarios := map[string]scenario{}
	for name, f := range forms() {
		scenarios[name] = harmless(scenario{
			given: []resource{xr("xr", f.all(namespace, account)...)},
			when:  []step{remove("xr")},
			then:  []step{nothingLeft},
		})
	}
	runScenarios(t, scenarios)
}

// A second XR desires a name that the first one owns, and so never gets it.
func TestContestedName(t *testing.T) {
	t.Parallel()
	contest := func(composes ...resource) step {
		return steps(create(xr("second", composes...)), exist("own"), says("second", "Synced", "^False"), atRest("second"))
	}
	runScenarios(t, map[string]scenario{
		"OfTheUser": harmless(scenario{
			given: []resource{xr("first", subnet("subnet"))},
			when:  []step{contest(vpc("own"), subnetIn("copy", "own").named("$subnet")), remove("second")},
			then:  []step{onlyLeft("first", "subnet"), survive("subnet")},
		}),
		"OfWhatIsUsed": harmless(scenario{
			given: []resource{xr("first", vpc("vpc"))},
			when:  []step{contest(vpc("copy").named("$vpc"), subnetIn("own", "vpc")), remove("first")},
			then:  []step{gone("vpc")},
		}),
	})
}

// A ProviderConfig needs the nodes in a composed XR, and so has a Usage of all
// of it. That XR then gets an Object on the ProviderConfig, and their parent is
// deleted before its new Usages are ready.
func TestParentDeletedAsXRsMeet(t *testing.T) {
	t.Parallel()
	given := []resource{xr("xr", eks(xr("infra", nodesOfCluster("nodes")))...)}
	meet := steps(change("infra", put(object("addon", "config"))), provisioned, poke("infra"), seen("infra"))
	runScenarios(t, map[string]scenario{
		// Without an order the Objects are stranded, but the composed XR goes.
		"AfterOneReconcile": harmless(scenario{
			given: given,
			when:  []step{withFunction(freezeUsages("status")), meet, reconcileTwice("xr"), remove("xr"), withFunction(thawUsages)},
			then:  []step{gone("infra", "nodes")},
		}),
		// No function runs between the change and the delete, so it is for explain to find the way out.
		"BeforeAnyReconcile": {
			given: given,
			when:  []step{pause("xr"), meet, usagesReady, removePaused("xr"), gone("xr", "app"), contested("infra")},
			then:  []step{breakDeadlock, gone("infra", "nodes")},
		},
	})
}

var (
	deadlockAtInfra = regexp.MustCompile(`\ARoot blocker: infra .*\n +It is deadlocked.*\n(?:(?: .*)?\n)*`)
	kubectlCommand  = regexp.MustCompile(`kubectl (?:.*\\\n)*.*`)
)

// breakDeadlock waits until explain names the deadlock, and runs each command of its advice.
func breakDeadlock(ctx context.Context, r *run) error {
	var blocker string
	if err := eventually(func(ctx context.Context, r *run) error {
		text, err := shell(ctx, explainCluster+" --xr "+r.name("xr"))
		if blocker = deadlockAtInfra.FindString(text); err == nil && blocker == "" {
			return fmt.Errorf("there is no deadlock in:\n%s", text)
		}
		return err
	})(ctx, r); err != nil {
		return err
	}
	_, err := shell(ctx, strings.Join(kubectlCommand.FindAllString(blocker, -1), " && "))
	return err
}

// A subnet's key gets another kind, and that reconcile fails after Crossplane has
// forgotten the subnet. By the next one the key is gone, and so is the VPC's.
func TestInterruptedChangeOfKind(t *testing.T) {
	t.Parallel()
	runScenarios(t, map[string]scenario{
		// With replay on, a Usage must be updated before it can retire.
		"ThenRemoved": harmless(scenario{
			given: []resource{xr("xr", vpc("vpc"), subnetIn("subnet", "vpc")).withInput(v1beta1.Input{ReplayDeletion: true})},
			when: []step{
				withFunction(freezeUsages("")), change("xr", drop("subnet"), put(vpc("usurper").keyed("subnet"))),
				withFunction(says("xr", "Synced", "^False", "frozen")),
				change("xr", drop("usurper", "vpc")), pinRevision("xr"), withFunction(thawUsages),
			},
			then: []step{gone("vpc"), ordered("xr")},
		}),
	})
}

const frozenUsages = `
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: $frozen}
spec: {policyName: $frozen, validationActions: [Deny]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: $frozen}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {crossplane.io/composite: $xr}}
    resourceRules: [{apiGroups: [protection.crossplane.io], apiVersions: ["*"], resources: ["%s"], operations: [UPDATE]}]
  validations: [{expression: "false", reason: Forbidden, message: frozen}]
`

// freezeUsages has the API server refuse updates of the XR's Usages, which fails
// each reconcile halfway, or only of their status, which keeps new ones from being ready.
func freezeUsages(subresource string) step {
	return steps(func(ctx context.Context, r *run) error {
		return env.Home.PutYAML(ctx, r.expand(fmt.Sprintf(frozenUsages, path.Join("clusterusages", subresource))))
	}, eventually(func(ctx context.Context, r *run) error {
		u, nothing := r.usages()[0].Latest().DeepCopy(), client.RawPatch(types.MergePatchType, []byte("{}"))
		if env.Home.Patch(ctx, u, nothing, client.DryRunAll) == nil && env.Home.Status().Patch(ctx, u, nothing, client.DryRunAll) == nil {
			return errors.New("the policy is not in force")
		}
		return nil
	}))
}

func thawUsages(ctx context.Context, r *run) error {
	objs, err := controlplane.Decode(r.expand(frozenUsages))
	if err != nil {
		return err
	}
	return errors.Join(env.Home.Delete(ctx, objs[0]), env.Home.Delete(ctx, objs[1]))
}
