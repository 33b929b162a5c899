//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/standin"
)

const (
	orphan     = propagation(metav1.DeletePropagationOrphan)
	labelInUse = "crossplane.io/in-use"
)

// levels is a chain of n stand-ins, level0 to level1 and so on, in an XR that make makes.
func levels(n int, newXR func(...resource) resource) resource {
	var in v1beta1.Input
	all := make([]resource, n)
	for i := range all {
		all[i] = vpc(fmt.Sprintf("level%d", i))
		if i > 0 {
			in.Rules = append(in.Rules, v1beta1.Rule{Resource: all[i-1].id, Uses: []string{all[i].id}})
		}
	}
	return newXR(all...).withInput(in)
}

func plainXR(composes ...resource) resource { return xr("xr", composes...) }

// The controller never deletes what Kubernetes would not. Without -expedite, the
// same scenarios show that Kubernetes indeed would not.
func TestExpediteSpares(t *testing.T) {
	t.Parallel()
	network, sub := vpc("vpc"), subnetIn("subnet", "vpc")
	pair := xr("xr", network, sub)
	bystander := vpc("bystander")
	// spared waits until nothing but the controller's own judgement protects the VPC.
	spared := []step{unprotected("vpc"), judged("vpc", 0), survive("vpc")}
	// midTeardown does something once the garbage collector has been refused the VPC.
	midTeardown := func(s ...step) []step {
		return slices.Concat([]step{stick("subnet"), remove("xr"), contested("vpc")}, s, []step{unstick("subnet"), gone("subnet")})
	}
	lock := define("protection.crossplane.io/v1beta1", "ClusterUsage", "", "lock",
		"spec: {reason: Keep it, of: {apiVersion: %s, kind: %s, resourceRef: {name: $vpc}}}", network.apiVersion, network.kind)
	// Without `namespace: ""` this Usage turns ready, but Crossplane's webhook overlooks it.
	blindLock := lock
	blindLock.kind, blindLock.namespace = "Usage", teamB

	scenarios := map[string]scenario{
		"RefusedDeleteOnLiveXR": {when: []step{refused("vpc"), change("xr", drop("subnet"))}, then: spared},
		"PausedXR":              {when: []step{pause("xr"), refused("vpc"), removeUsagesOf("vpc"), remove("subnet")}, then: spared},
		"StepTakenOut":          {when: []step{refused("vpc"), change("xr", removeStep)}, then: spared},
		"OrphanedThenUserDeleted": {
			when: []step{refused("vpc"), startOrphaning("vpc"), finishOrphaning(), remove("subnet")},
			then: spared,
		},
		"OrphaningUnderWay": {
			// An orphaning delete that has not yet reached the VPC: its owner is being deleted, but is still there.
			when: []step{refused("vpc"), startOrphaning("vpc"), ownedByName("vpc", "xr"), remove("subnet")},
			then: spared,
		},
		"SecondLivingOwner": {given: []resource{pair, bystander}, when: midTeardown(ownedBy("vpc", "bystander")), then: spared},
		"OwnerNotServed": {
			when: midTeardown(addOwner("vpc", "unserved.example.org/v1", "Thing", "$thing")),
			then: spared,
		},
		"OwnerVersionNotServed": {
			when: midTeardown(addOwner("vpc", "e2e.example.org/v9", "Platform", "$xr")),
			then: spared,
		},
		"OwnerAcrossScopes": {when: midTeardown(addOwner("vpc", compositeAPI, "App", "$app")), then: spared},
		"OwnerCannotBeRead": {
			given: []resource{pair, define("rbac.authorization.k8s.io/v1", "ClusterRole", "", "role", "rules: []")},
			when:  midTeardown(ownedBy("vpc", "role")),
			then:  append(slices.Clone(spared), logged("resources: [clusterroles]")),
		},
		"RestoredWithStaleUIDs": {
			// The garbage collector deletes the restored Usage. The VPC is the restored XR's all the same.
			when: []step{pause("xr"), refused("vpc"), staleOwners("vpc"), usagesDeleted("vpc"), judged("vpc", 1), survive("vpc", "subnet"), remove("subnet")},
			then: spared,
		},
		"RestoredResourceStillUsed": {
			// Its owner's UID is stale, so the garbage collector is after it, and the Usage is all that saves it.
			when: []step{pause("xr"), update("vpc", makeOwnersStale), contested("vpc"), removeUsagesOf("vpc")},
			then: []step{judged("vpc", 1), survive("vpc", "subnet")},
		},
		"XRMadeAgain": {
			// The new XR has taken over the VPC, as after a restore, by the time that the old Usage goes.
			when: midTeardown(gone("xr"), create(xr("xr").ordered(false)), eventually(ownedBy("vpc", "xr"))),
			then: spared,
		},
		"ResourceMadeAgain": {
			when: midTeardown(replaceWithUnowned(network)),
			then: []step{gone("vpc"), unprotected("vpc"), judged("vpc", 0), outwaitReplays, currentSurvives("vpc")},
		},
		"SomeoneElsesUsage": {
			given: []resource{pair, lock},
			when:  midTeardown(),
			then:  []step{usagesOfAre("vpc", 1), judged("vpc", 1), survive("vpc"), remove("lock"), nothingLeft},
		},
	}
	if env.expedite {
		// Here Kubernetes would delete the VPC at its next try, so the collector is shut out.
		scenarios["LabelLostWhileUsageRemains"] = scenario{
			when: []step{stick("subnet"), remove("xr"), contested("vpc"), shutOutCollector("vpc"), setLabel("vpc", labelInUse, "null")},
			then: []step{labelled("vpc"), refused("vpc"), unstick("subnet"), inOrder("subnet", "vpc"), nothingLeft},
		}
		scenarios["UsageThatTheWebhookOverlooks"] = scenario{
			given: []resource{pair, blindLock},
			when:  midTeardown(shutOutCollector("vpc")),
			then:  []step{usagesOfAre("vpc", 1), judged("vpc", 1), notExpedited("vpc"), remove("lock"), nothingLeft},
		}
	}
	for name, s := range scenarios {
		if s.given == nil {
			s.given = []resource{pair}
			scenarios[name] = s
		}
	}
	runScenarios(t, scenarios)
}

// The controller does each of its jobs, and shows the teardown while it is stuck.
func TestExpediteHastens(t *testing.T) {
	t.Parallel()
	if !env.expedite {
		t.Skip("This needs -expedite.")
	}
	stuck := func(policy propagation) step {
		return steps(stick("level0"), remove("xr", policy), contested("level1", "level2"), shownAsStalled(true), shutOutCollector("level1"), unstick("level0"))
	}
	finished := []step{inOrder("level0", "level1", "level2"), nothingLeft, shownAsStalled(false)}

	// The user sorts after what it uses, so the namespace controller never reaches it.
	inNamespace := func(id string) resource {
		return define("infrastructure.cluster.x-k8s.io/v1beta1", "AWSCluster", "", id, "spec: {}")
	}
	const namespace = "expedite-doomed"
	doomed := xrOfKind("App", namespace, "xr", []resource{inNamespace("a"), inNamespace("b")}).
		withInput(v1beta1.Input{Rules: []v1beta1.Rule{{Resource: "b", Uses: []string{"a"}}}})

	runScenarios(t, map[string]scenario{
		"Background": {given: []resource{levels(3, plainXR)}, when: []step{stuck(background)}, then: append(slices.Clone(finished), expedited("level1"))},
		"Foreground": {
			given: []resource{levels(3, plainXR)},
			when:  []step{stuck(foreground)},
			then:  append(slices.Clone(finished), expedited("level1"), touched),
		},
		"Namespace": {
			when: []step{
				putNamespace(namespace), allowController("infrastructure.cluster.x-k8s.io", "awsclusters"), create(doomed), settle,
				// With no owner, they are the namespace controller's alone to delete.
				startOrphaning("a", "b"), finishOrphaning(), removeNamespace(namespace),
			},
			then: []step{inOrder("b", "a"), expedited("b"), nothingLeft},
		},
	})
}

// startOrphaning deletes a paused XR, which therefore stays. A reconcile under
// way could otherwise make it an owner again.
func startOrphaning(ids ...string) step {
	return steps(pause("xr"), remove("xr", orphan), await(ids, func(u *unstructured.Unstructured) error {
		if len(u.GetOwnerReferences()) > 0 {
			return errors.New("still has an owner")
		}
		return nil
	}))
}

func finishOrphaning() step {
	return steps(patchMetadata("xr", `"annotations": {%q: null}`, standin.AnnotationPaused), gone("xr"))
}

const collectorShutOut = `
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: $shut}
spec: {policyName: $shut, validationActions: [Deny]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: $shut}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [ec2.aws.upbound.io], apiVersions: ["*"], resources: [vpcs], resourceNames: [$%s], operations: [DELETE]}]
  validations: [{expression: "request.userInfo.username == '%s' || !has(request.options.preconditions)", message: shut out}]
`

// shutOutCollector has the API server refuse the garbage collector's deletes of some VPCs, so that its
// next try cannot come before the controller. It shares the tests' user, but always sends a precondition.
func shutOutCollector(ids ...string) step {
	return steps(func(ctx context.Context, r *run) error {
		return env.Home.PutYAML(ctx, r.expand(fmt.Sprintf(collectorShutOut, strings.Join(ids, ", $"), controlplane.ExpediteUser)))
	}, eventually(withLive(ids[0], func(ctx context.Context, u *unstructured.Unstructured) error {
		if err := env.Home.Delete(ctx, u, client.DryRunAll, client.Preconditions{UID: new(u.GetUID())}); !strings.Contains(fmt.Sprint(err), "shut out") {
			return errors.Join(errors.New("the policy is not in force"), err)
		}
		return nil
	})))
}

func hold(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}

// logged waits for a line of the controller's log, if it runs.
func logged(phrases ...string) step {
	return eventually(func(_ context.Context, r *run) error {
		if env.expediter == nil {
			return nil
		}
		n, err := r.logLines(env.expediter, phrases...)
		if err == nil && n == 0 {
			return fmt.Errorf("the controller has not logged %q", phrases)
		}
		return err
	})
}

func (r *run) logLines(e *controlplane.Expediter, phrases ...string) (int, error) {
	expanded := make([]string, len(phrases))
	for i, p := range phrases {
		expanded[i] = r.expand(p)
	}
	return e.Logged(expanded...)
}

func nameField(id string) string { return `"name": "$` + id + `"` }

const deleteField = `"action": "delete"`

// judged waits until the controller has looked at a resource that had so many Usages.
func judged(id string, usages int) step { //nolint:unparam // A step names its resource.
	return logged("Looked", nameField(id), fmt.Sprintf(`"usages": %d,`, usages))
}

func expedited(id string) step { return logged(nameField(id), deleteField) }

func notExpedited(id string) step {
	return func(_ context.Context, r *run) error {
		n, err := r.logLines(env.expediter, nameField(id), deleteField)
		if n > 0 {
			return fmt.Errorf("the controller deleted %s", id)
		}
		return err
	}
}

func touched(ctx context.Context, r *run) error {
	return logged(`"name": "$xr-`, `"action": "touch"`)(ctx, r)
}

func shownAsStalled(want bool) step {
	return eventually(func(ctx context.Context, r *run) error {
		seconds, err := env.expediter.Metric(ctx, "deletion_order_teardown_stalled_seconds", r.expand(`xr_kind="Platform",xr_name="$xr"`))
		if err == nil && (want && seconds < 1 || !want && seconds != 0) {
			return fmt.Errorf("the teardown is shown as stalled for %v seconds", seconds)
		}
		return err
	})
}

func patchMetadata(id, format string, args ...any) step {
	return withLive(id, func(ctx context.Context, u *unstructured.Unstructured) error {
		return mergePatch(ctx, u, `{"metadata": {`+format+`}}`, args...)
	})
}

func setLabel(id, key, value string) step { return patchMetadata(id, `"labels": {%q: %s}`, key, value) }

func labelled(id string) step {
	return eventually(withLive(id, func(_ context.Context, u *unstructured.Unstructured) error {
		if u.GetLabels()[labelInUse] != "true" {
			return errors.New("is not labelled as in use")
		}
		return nil
	}))
}

// update changes a resource, again if someone else got in between.
func update(id string, change func(*run, *unstructured.Unstructured) error) step {
	return eventually(func(ctx context.Context, r *run) error {
		return withLive(id, func(ctx context.Context, u *unstructured.Unstructured) error {
			if err := change(r, u); err != nil {
				return err
			}
			return env.Home.Update(ctx, u)
		})(ctx, r)
	})
}

// addOwner adds a reference to an owner that does not exist.
func addOwner(id, apiVersion, kind, name string) step {
	return update(id, func(r *run, u *unstructured.Unstructured) error {
		u.SetOwnerReferences(append(u.GetOwnerReferences(), metav1.OwnerReference{APIVersion: apiVersion, Kind: kind, Name: r.expand(name), UID: "absent"}))
		return nil
	})
}

// ownedByName is ownedBy for a resource that has no owner yet.
func ownedByName(id, owner string) step {
	return update(id, func(r *run, u *unstructured.Unstructured) error {
		o, err := r.current(owner)
		if err == nil {
			u.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(o, o.GroupVersionKind())})
		}
		return err
	})
}

func eachUsageOf(id string, do func(context.Context, *unstructured.Unstructured) error) step {
	return func(ctx context.Context, r *run) error {
		all := r.usagesOf(id)
		if len(all) == 0 {
			return fmt.Errorf("%s has no Usage", id)
		}
		for _, l := range all {
			if err := do(ctx, l.Latest().DeepCopy()); err != nil {
				return err
			}
		}
		return nil
	}
}

func removeUsagesOf(id string) step {
	return eachUsageOf(id, func(ctx context.Context, u *unstructured.Unstructured) error { return env.Home.Delete(ctx, u) })
}

// staleOwners gives a resource's Usages the owners that a restore leaves them with.
func staleOwners(id string) step {
	return eventually(eachUsageOf(id, func(ctx context.Context, u *unstructured.Unstructured) error {
		// Crossplane would add the using resource's new UID, and the garbage collector may come first or second.
		return errors.Join(makeOwnersStale(nil, u), env.Home.Update(ctx, u), env.Home.Delete(ctx, u))
	}))
}

func usagesDeleted(id string) step {
	return eventually(eachUsageOf(id, func(_ context.Context, u *unstructured.Unstructured) error {
		if u.GetDeletionTimestamp() == nil {
			return fmt.Errorf("%s has not been deleted", u.GetName())
		}
		return nil
	}))
}

func usagesOfAre(id string, n int) step {
	return eventually(func(_ context.Context, r *run) error {
		if got := len(r.usagesOf(id)); got != n {
			return fmt.Errorf("%s has %d Usages", id, got)
		}
		return nil
	})
}

// replaceWithUnowned forces a used resource out, and makes another of its name.
func replaceWithUnowned(res resource) step {
	force := eventually(steps(setLabel(res.id, labelInUse, "null"), remove(res.id)))
	return steps(patchMetadata(res.id, `"ownerReferences": null`), force, gone(res.id), create(res))
}

func currentSurvives(id string) step {
	return func(_ context.Context, r *run) error {
		u, err := r.current(id)
		if err == nil && u.GetDeletionTimestamp() != nil {
			return fmt.Errorf("%s is being deleted", id)
		}
		return err
	}
}

func putNamespace(name string) step {
	return func(ctx context.Context, _ *run) error {
		return env.Home.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})
	}
}

func removeNamespace(name string) step {
	return func(ctx context.Context, _ *run) error {
		return client.IgnoreNotFound(env.Home.Delete(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}))
	}
}

// allowController adds the rule that the controller's log asks for.
func allowController(group, resource string) step {
	return func(ctx context.Context, r *run) error {
		return steps(func(ctx context.Context, _ *run) error {
			return env.Home.PutYAML(ctx, fmt.Sprintf(`
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: expedite-%[2]s
  labels: {deletionorder.fn.crossplane.io/aggregate-to-expedite: "true"}
rules: [{apiGroups: [%[1]q], resources: [%[2]s], verbs: [get, list, watch, patch, delete]}]`, group, resource))
		}, eventually(controllerMay(true, "delete", group, resource)))(ctx, r)
	}
}

func makeOwnersStale(_ *run, u *unstructured.Unstructured) error {
	owners := u.GetOwnerReferences()
	for i := range owners {
		owners[i].UID += "-before"
	}
	u.SetOwnerReferences(owners)
	return nil
}
