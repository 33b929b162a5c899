package evidence_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// A pattern adds some users that are each presumed to need some other resources.
type pattern func(add func(harness.Object), id string, users, used int)

func patterns() []pattern {
	return []pattern{cluster, sharedRole, sharedAccount, vault, policies, balanced, volumes, tenants}
}

func cluster(add func(harness.Object), id string, users, used int) {
	add(managed("eks.aws.upbound.io Cluster "+id, "").With(map[string]any{"namespace": "ops", "name": id}, "spec", "writeConnectionSecretToRef"))
	for i := range used {
		add(managed(fmt.Sprint("eks.aws.upbound.io NodeGroup ", id, "-", i), "clusterNameRef: {name: %s}", id))
	}
	for i := range users {
		name := fmt.Sprint(id, "-", i)
		add(res("kubernetes.crossplane.io ProviderConfig "+name, "spec: {credentials: {source: Secret, secretRef: {namespace: ops, name: %s}}}", id))
		add(managed("eks.aws.upbound.io Addon "+name, "addonName: %s, clusterNameRef: {name: %s}", name, id))
		add(wrap(name, res("core ConfigMap default/"+name, "")).With(name, "spec", "providerConfigRef", "name"))
	}
}

func sharedRole(add func(harness.Object), id string, users, used int) {
	add(managed("iam.aws.upbound.io Role "+id, ""))
	for i := range used {
		add(managed(fmt.Sprint("iam.aws.upbound.io RolePolicyAttachment ", id, "-", i), "roleRef: {name: %s}", id))
	}
	for i := range users {
		add(managed(fmt.Sprint("lambda.aws.upbound.io Function ", id, "-", i), "roleRef: {name: %s}", id))
	}
}

func sharedAccount(add func(harness.Object), id string, users, used int) {
	for i := range used {
		add(res(fmt.Sprint("rbac.authorization.k8s.io RoleBinding ", id, "/", i), "subjects: [{kind: ServiceAccount, name: robot}]"))
	}
	for i := range users {
		add(res(fmt.Sprint("kustomize.toolkit.fluxcd.io Kustomization ", id, "/", i), "spec: {serviceAccountName: robot}"))
	}
}

func vault(add func(harness.Object), id string, users, used int) {
	add(managed("keyvault.azure.upbound.io Vault "+id, ""))
	for i := range used {
		add(managed(fmt.Sprint("keyvault.azure.upbound.io AccessPolicy ", id, "-", i), "keyVaultIdRef: {name: %s}", id))
	}
	for i := range users {
		add(managed(fmt.Sprint("keyvault.azure.upbound.io Secret ", id, "-", i), "keyVaultIdRef: {name: %s}", id))
	}
}

// policies each spell the ARN of every bucket, so no one finder sees the group.
func policies(add func(harness.Object), id string, users, used int) {
	var arns []any
	for i := range used {
		arns = append(arns, fmt.Sprint("arn:aws:s3:::", id, "-", i))
		add(managed(fmt.Sprint("s3.aws.upbound.io Bucket ", id, "-", i), "").With(arns[i], "status", "atProvider", "arn"))
	}
	for i := range users {
		add(managed(fmt.Sprint("iam.aws.upbound.io Policy ", id, "-", i), "").With(arns, "spec", "forProvider", "resources"))
	}
}

func balanced(add func(harness.Object), id string, users, used int) {
	for _, chart := range []string{"aws-load-balancer-controller", "external-dns", "cert-manager"}[:min(used, 3)] {
		add(release(chart, chart, ""))
	}
	for i := range users {
		add(res(fmt.Sprint("networking.k8s.io Ingress ", id, "/", i), "metadata: {annotations: {cert-manager.io/issuer: x}}, spec: {ingressClassName: alb, rules: [{host: a.example.org}]}"))
	}
}

// tenants each have a chart that resembles the API of every tenant's resource.
func tenants(add func(harness.Object), id string, users, used int) {
	for i := range users {
		add(res(fmt.Sprint("acme.example Widget ", id, "-", i, "/widget"), ""))
	}
	for i := range used {
		add(release(fmt.Sprint(id, "-", i), "acme-operator", ""))
	}
}

// volumes have references both ways.
func volumes(add func(harness.Object), id string, users, _ int) {
	for i := range users {
		name := fmt.Sprint(id, "-", i)
		add(res("core PersistentVolume "+name, "spec: {claimRef: {kind: PersistentVolumeClaim, namespace: shop, name: %s}}", name))
		add(res("core PersistentVolumeClaim shop/"+name, "spec: {volumeName: %s}", name))
		add(res("snapshot.storage.k8s.io VolumeSnapshot shop/"+name, "spec: {source: {volumeSnapshotContentName: %s}}", name))
		add(res("snapshot.storage.k8s.io VolumeSnapshotContent "+name, "spec: {volumeSnapshotRef: {namespace: shop, name: %s}}", name))
	}
}

func (p pattern) addTo(all resources, id string, users, used int) {
	p(func(o harness.Object) {
		ref := o.View().Ref()
		all[ref.Kind+"."+ref.Namespace+"."+ref.Name] = o
	}, id, users, used)
}

func platform(users, used int) resources {
	all := resources{}
	for i, p := range patterns() {
		p.addTo(all, fmt.Sprint("group", i), users, used)
	}
	return all
}

func random(rng *rand.Rand) resources {
	all := resources{}
	for i := range 1 + rng.IntN(3) {
		patterns()[rng.IntN(len(patterns()))].addTo(all, fmt.Sprint("group", i), 1+rng.IntN(12), 1+rng.IntN(12))
	}
	return all
}

func usages(a *analysis.Analysis) []string {
	var lines []string
	for _, e := range a.Plan.Edges {
		lines = append(lines, fmt.Sprint(e.By.ID, e.Of.ID, e.Need))
	}
	slices.Sort(lines)
	return lines
}

func TestNoResultDependsOnHowKeysSort(t *testing.T) {
	for seed := range uint64(25) {
		rng := rand.New(rand.NewPCG(seed, 1))
		all, renamed := random(rng), resources{}
		keys := slices.Sorted(maps.Keys(all))
		for i, position := range rng.Perm(len(keys)) {
			renamed[fmt.Sprintf("%04d", position)] = all[keys[i]]
		}
		if diff := cmp.Diff(usages(analyse(t, all, "")), usages(analyse(t, renamed, ""))); diff != "" {
			t.Errorf("seed %d: -before renaming, +after:\n%s", seed, diff)
		}
	}
}

func TestUsagesGrowWithTheResources(t *testing.T) {
	stoodIn := 0
	for seed := range uint64(60) {
		all := random(rand.New(rand.NewPCG(seed, 2)))
		a := analyse(t, all, "")
		presumed, standIns := 0, map[*inventory.Resource]bool{}
		for _, e := range a.Plan.Edges {
			if e.Strength == evidence.Presumed {
				presumed++
			}
			if e.StandsIn {
				standIns[e.By] = true
			}
		}
		if presumed > 2*len(all) {
			t.Errorf("seed %d: %d presumed Usages for %d resources", seed, presumed, len(all))
		}
		// Without stand-ins, the longest path here is an Object, its ProviderConfig, an add-on, nodes and their cluster.
		if depth := slices.Max(graph.New(len(all), order.Pairs(a.Plan.Edges)).Waves()); depth > 4+len(standIns) {
			t.Errorf("seed %d: %d levels with %d stand-ins", seed, depth, len(standIns))
		}
		stoodIn += len(standIns)
	}
	if stoodIn == 0 {
		t.Error("no XR had a stand-in")
	}
}

func TestAStandInKeepsEveryOrder(t *testing.T) {
	all := resources{}
	pattern(sharedRole).addTo(all, "g", 6, 6)
	for _, input := range []string{"", "rules: [{resource: RolePolicyAttachment..g-5, uses: [RolePolicyAttachment..g-0]}]"} {
		a := analyse(t, all, input)
		g := graph.New(len(all), order.Pairs(a.Plan.Edges))
		for _, by := range a.Inventory.Resources {
			reached := g.ReachedFrom([]int{by.Index})
			for _, of := range a.Inventory.Resources {
				if by.Kind == "Function" && of.Kind != "Function" && reached[of.Index] == graph.None {
					t.Errorf("with {%s}, %s does not go before %s", input, by, of)
				}
			}
		}
	}
}
