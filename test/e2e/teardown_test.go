//go:build e2e

package e2e

import "testing"

func policies() []propagation { return []propagation{background, foreground} }

// Deleting an XR leaves nothing behind, whatever its scope and the delete's policy.
func TestTeardown(t *testing.T) {
	t.Parallel()
	clusterScoped := append(chain(), object("unnamed", "config").withoutName())
	config := namespacedConfig("ProviderConfig", teamA)
	namespaced := []resource{
		namespacedCluster(teamA), config,
		namespacedObject("app", config), namespacedObject("unnamed", config).withoutName(),
	}

	scenarios := map[string]scenario{}
	for _, policy := range policies() {
		for name, top := range map[string]resource{
			"ClusterScoped": xr("xr", clusterScoped...),
			"Namespaced":    namespacedXR("xr", namespaced...),
			"Claim":         claim("xr", policy, clusterScoped...),
		} {
			scenarios[name+string(policy)] = scenario{
				given:   []resource{top},
				when:    []step{whileStuck("app", remove("xr", policy), "cluster")},
				then:    []step{inOrder("app", "config", "cluster"), inOrder("unnamed", "config"), nothingLeft},
				control: []step{outOfOrder("app", "cluster"), stranded("app", lostCluster)},
			}
		}
	}
	runScenarios(t, scenarios)
}

// A direct delete of what is used is refused, in every pair of scopes.
func TestScopes(t *testing.T) {
	t.Parallel()
	local := namespacedConfig("ProviderConfig", teamA)
	shared := namespacedConfig("ClusterProviderConfig", teamA)

	scenarios := map[string]scenario{}
	for name, tc := range map[string]struct {
		composes []resource
		of       string
	}{
		"ClusterUsesCluster":           {of: "cluster", composes: []resource{cluster("cluster"), providerConfig("config", "cluster")}},
		"ClusterUsesNamespaced":        {of: "cluster", composes: []resource{namespacedCluster(teamA), shared}},
		"NamespacedUsesSameNamespace":  {of: "cluster", composes: []resource{namespacedCluster(teamA), local}},
		"NamespacedUsesOtherNamespace": {of: "cluster", composes: []resource{namespacedCluster(teamB), namespacedConfig("ProviderConfig", teamB)}},
		"NamespacedUsesCluster":        {of: "config", composes: []resource{namespacedCluster(teamA), shared, namespacedObject("app", shared)}},
	} {
		scenarios[name] = scenario{
			given:   []resource{xr("xr", tc.composes...)},
			then:    []step{refused(tc.of), survive(tc.of)},
			control: []step{remove(tc.of), deleted(tc.of)},
		}
	}
	runScenarios(t, scenarios)
}
