package evidence

import (
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// providerConfigs finds the ProviderConfig that each managed resource names, or defaults to.
func providerConfigs(ix *index.Index) result {
	const field, why = "spec.providerConfigRef", "the provider needs the {of} to delete the {by}"
	var (
		r       result
		users   grouped[*index.Subject, *index.Subject]
		outside grouped[index.ConfigRef, Edge]
	)
	add := func(s *index.Subject, ref index.ConfigRef, config *index.Subject) {
		switch {
		case config != nil:
			users.add(config, s)
		// What a composed XR names outside is its own business.
		case s.Resource.Place == inventory.Composed && s.Cluster.IsLocal():
			outside.add(ref, leadEdge(s, v1beta1.FeatureProviderConfigs, field, why))
		}
	}
	for s := range ix.Users() {
		if !s.Managed {
			continue
		}
		add(s, s.Config, s.Configured)
		// A Usage of a wrapper does not stop a controller from deleting what is inside.
		if s.Configured != nil && s.Form == index.Bare && s.Configured.Form == index.Bare {
			r.order(s, s.Configured, "a ProviderConfig's finalizer", false)
		}
		// Until a change is applied, the resource still uses the one that it has.
		if s.Observed.Get("spec", "providerConfigRef") != nil {
			if ref := s.ConfigIn(s.Observed); ref != s.Config {
				add(s, ref, ix.FindConfig(s, ref))
			}
		}
	}
	for config, by := range users.all() {
		r.add(use{by: by, of: config.Alone(), need: Access, why: why, path: field})
	}
	for ref, edges := range outside.all() {
		r.leads = append(r.leads, lead{inventory.Lead{ProviderConfigs: ref.Candidates()}, edges})
	}
	return r
}

// reachesCluster says whether a ProviderConfig is for Objects or for Releases.
func reachesCluster(config *index.Subject) bool {
	return strings.HasPrefix(config.Group, "kubernetes.") || strings.HasPrefix(config.Group, "helm.")
}
