//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"testing"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/standin"
)

const (
	deleteXR   = "function-deletion-order delete platform/$xr"
	readRights = `[{apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}]`
	allRights  = `[{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]`
)

func TestDelete(t *testing.T) {
	t.Parallel()
	runScenarios(t, map[string]scenario{
		"StuckAndRecoveredInATerminal": stuckAndRecovered(&operator{tb: t}),
		"DeletesNothing":               deletesNothing(&operator{tb: t}),
		"MayNotDelete":                 mayNotDelete(&operator{tb: t, rbac: grant("", readRights)}),
		"ClaimThroughKubectl":          claimThroughKubectl(&operator{tb: t}),
		"NestedInTheForeground":        nestedInTheForeground(&operator{tb: t}),
		"Orphaning":                    orphaning(&operator{tb: t}),
		"RightsInOneNamespace":         rightsInOneNamespace(&operator{tb: t, rbac: grant(teamA, allRights)}),
		"MayNotSeeTheEnd":              mayNotSeeTheEnd(&operator{tb: t, rbac: grant(teamA, allRights)}),
	})
}

func stuckAndRecovered(o *operator) scenario {
	const blocker = `Root blocker: app \(Object $app\) .* It is still deleting.* ` + standin.WorkloadFinalizer + `.* config waits for app`
	return scenario{
		given: []resource{xr("xr", chainProtected(false)...)},
		when: []step{
			stick("app"), o.enters(deleteXR + " --stuck-after=2s"),
			o.sees(`Wave 1 app .* destroyed .* Wave 2 config .* Wave 3 cluster .* destroyed .* Plan: delete Platform $xr and 3 resources.* Type yes`),
			o.changedNothing(), o.types("yes\n"),
			o.sees(`Platform $xr gone .* app deleting \d+s config waiting \d+s for app cluster waiting \d+s for config \d+s: 1 of 4 gone`, blocker),
			o.types(ctrlC), o.exits(130, "interrupted with app, config, cluster left"),

			o.pipes(deleteXR + " --timeout=1s"), o.exits(2, blocker, "timed out"), o.neverSaw(`\x1b`),

			// The XR is gone by now, and so is the list of what it composed.
			o.enters(deleteXR), o.sees(`Platform $xr is gone, and has left 3 resources`, `app deleting \d+s`), unstick("app"),
		},
		then: []step{
			o.exits(0, "3 of 3 gone", `Platform $xr and all that it composed are gone`), goneAlready("app", "config", "cluster"), o.neverSaw("Type yes"),
			o.sent(1, `^DELETE .*/platforms/`), inOrder("app", "config", "cluster"), nothingLeft,
			o.pipes(deleteXR), o.exits(1, "nothing is left"),
		},
	}
}

func deletesNothing(o *operator) scenario {
	used, user := xr("used", subnet("subnet")), subnet("user")
	return scenario{
		given: []resource{xr("xr", append(chainProtected(true), xr("inner", subnet("leaf")))...), used, user, usage(user, used)},
		when: []step{
			o.enters(deleteXR), o.sees("Type yes"), o.types("no\n"), o.exits(1, "the answer was not yes; nothing was deleted"),
			o.enters(deleteXR), o.sees("Type yes"), o.types(ctrlC), o.exits(130, "interrupted; nothing was deleted"),
			o.pipes(deleteXR), o.exits(1, "not a terminal.* --yes"),
			o.enters(deleteXR + " --dry-run --yes"), o.exits(0, "Wave 3", "Warning: cluster .* has deletion protection", "dry run"),
			o.enters(deleteXR + "x --yes"), o.exits(1, `has no Platform called $xrx`),
			o.enters("function-deletion-order delete plant/$xr --yes"), o.exits(1, "no kind of XR or claim called plant"),
			o.enters(deleteXR + " --yes --kubeconfig=/dev/null"), o.exits(1, "cannot find a cluster"),
			o.enters("function-deletion-order delete platform/$inner --yes"), o.exits(1, `controlled by Platform $xr, which would make it again`),
			o.enters("function-deletion-order delete platform/$used --yes"), o.exits(1, `Platform $used is in use by Subnet $user`),
			pause("xr"), o.enters(deleteXR + " --yes"), o.exits(1, `Platform $xr is paused`),
		},
		then: []step{o.changedNothing(), unmarked("used"), survive("xr", "inner", "used", "app")},
	}
}

func mayNotDelete(o *operator) scenario {
	return scenario{
		given: []resource{xr("xr", subnet("subnet"))},
		when: []step{
			// The API server takes a moment to hear of a new binding.
			eventually(steps(o.pipes(deleteXR+" --dry-run"), o.exits(0, "Wave 1", "you may not delete"))),
			o.enters(deleteXR), o.exits(1, `you may not delete Platform $xr.* platforms.e2e.example.org; nothing was deleted`), o.neverSaw("Type yes"),
		},
		then: []step{o.changedNothing(), survive("xr")},
	}
}

func claimThroughKubectl(o *operator) scenario {
	return scenario{
		given: []resource{claim("claim", foreground, chain()...)},
		when: []step{
			o.pipes("kubectl deletion-order"), o.exits(0, "Usage: kubectl deletion-order <command>"),
			o.pipes("kubectl deletion-order delete stacks.e2e $claim --yes"), o.exits(1, "no Stack called $claim in namespace default"),
			o.pipes("kubectl deletion-order delete stacks.e2e $claim --yes -n " + teamA),
		},
		then: []step{
			o.exits(0, "its XR and 3 resources, in the foreground", `\] cluster: waiting for config .*\] cluster: gone`), o.neverSaw(`\x1b`),
			goneAlready("claim", "app", "config", "cluster"), expeditedBy(o), inOrder("app", "config", "cluster"), nothingLeft,
		},
	}
}

func nestedInTheForeground(o *operator) scenario {
	return scenario{
		given: []resource{xr("xr", xr("infra", cluster("cluster"), providerConfig("config", "cluster")), xr("apps", object("app", "config")))},
		when:  []step{o.enters(deleteXR + " --yes --cascade=foreground")},
		then: []step{
			o.exits(0, "apps/app gone", "6 of 6 gone"), o.neverSaw("belongs to"),
			goneAlready("xr", "infra", "apps", "app", "config", "cluster"),
			inOrder("app", "config", "cluster"), nothingLeft,
		},
	}
}

func orphaning(o *operator) scenario {
	return scenario{
		given: []resource{xr("xr", cluster("cluster"), providerConfig("config", "cluster"))},
		when: []step{
			o.pipes(deleteXR + " --yes --cascade=orphan"), o.exits(0, "what it composed stays"), goneAlready("xr"),
			o.pipes(deleteXR + " --yes"), o.exits(2, "nothing is going to delete config, cluster"),
		},
		then: []step{o.sent(1, `^(DELETE|PATCH|PUT) `), unmarked("config", "cluster"), survive("config", "cluster")},
	}
}

func rightsInOneNamespace(o *operator) scenario {
	config := namespacedConfig("ProviderConfig", teamA)
	const command = "function-deletion-order delete apps.e2e/$xr -n " + teamA
	return scenario{
		given: []resource{namespacedXR("xr", namespacedCluster(teamA), config, namespacedObject("app", config))},
		when:  []step{eventually(steps(o.pipes(command+" --dry-run"), o.exits(0, "Wave 3"))), o.pipes(command + " --yes")},
		then: []step{
			o.exits(0, "Warning: You may not .*clusterusages"), goneAlready("xr", "app", "config", "cluster"), expeditedBy(o),
			inOrder("app", "config", "cluster"), nothingLeft,
		},
	}
}

// A claim's user often has no rights outside the claim's namespace.
func mayNotSeeTheEnd(o *operator) scenario {
	const command = "function-deletion-order delete stack/$claim -n " + teamA
	return scenario{
		given: []resource{claim("claim", background, subnet("subnet"))},
		when:  []step{eventually(steps(o.pipes(command+" --dry-run"), o.exits(0, "You may not get XStack"))), o.pipes(command + " --yes")},
		then:  []step{o.exits(2, "its end cannot be seen, since you may not read XStack"), nothingLeft},
	}
}

// chainProtected is chain, with its cluster's deletion protection spelled out.
func chainProtected(on bool) []resource {
	gke := define("container.gcp.upbound.io/v1beta1", "Cluster", "", "cluster", `
spec:
  forProvider: {location: europe-west1, deletionProtection: %t}
  writeConnectionSecretToRef: {namespace: %s, name: $cluster-kubeconfig}`, on, system)
	return []resource{gke, providerConfig("config", "cluster"), object("app", "config")}
}

// expeditedBy requires that the command took steps of the teardown itself, unless the controller may have been quicker.
func expeditedBy(o *operator) step {
	if env.expedite {
		return steps()
	}
	return o.sent(someRequests, `^(PATCH .*usages|DELETE .*/(providerconfigs|clusters))/`)
}

// goneAlready does not wait, so it shows that a command did not end too soon.
func goneAlready(ids ...string) step {
	return forEach(ids, func(ctx context.Context, r *run, id string) error {
		if _, err := r.live(ctx, id); !kerrors.IsNotFound(err) {
			return fmt.Errorf("is not gone: %w", cmp.Or(err, errors.New("it exists")))
		}
		return nil
	})
}

// unmarked requires that no delete of some resources has been refused.
func unmarked(ids ...string) step {
	var all []step
	for _, id := range ids {
		all = append(all, withLive(id, func(_ context.Context, u *unstructured.Unstructured) error {
			if u.GetAnnotations()[annotationRefused] != "" {
				return errors.New("has the mark of a refused delete")
			}
			return nil
		}))
	}
	return steps(all...)
}
