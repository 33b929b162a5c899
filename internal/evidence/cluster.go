package evidence

import (
	"cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
)

// A cluster is where a thing lives. The zero value is the control plane.
type cluster struct {
	// secret is the kubeconfig Secret of a cluster whose ProviderConfig is in sight.
	secret kinds.SecretName
	// config names a ProviderConfig that is not. It may point at the control plane.
	config string
}

func (c cluster) isLocal() bool { return c == cluster{} }

// nearness says how likely it is that a name, written in one place, means a
// thing in another. Zero means that it cannot.
func nearness(from cluster, namespace string, to cluster, toNamespace string) int {
	score := 1
	switch {
	case from == to:
		score += 2
	case from.isLocal() && to.config != "", from.config != "" && to.isLocal():
	default:
		return 0
	}
	switch {
	case namespace == toNamespace:
		return score + 1
	case namespace == "", toNamespace == "":
		return score
	}
	return 0
}

// assignClusters puts what each Object and Release contains on its target cluster.
func (s *scene) assignClusters() {
	// A first pass finds the ProviderConfigs, even those that Objects apply: until
	// then every thing counts as local.
	type target struct {
		thing    *thing
		name     string
		composed *thing
	}
	var (
		targets   []target
		wrapper   target
		composed  = map[string]cluster{}
		unseen    = map[string]string{}
		ambiguous bool
	)
	for _, t := range s.things {
		if t.form != bare {
			targets = append(targets, target{t, wrapper.name, wrapper.composed})
			continue
		}
		if !t.isSoftware() {
			continue
		}
		ref := configUseOf(t, t.written.Object("spec", "providerConfigRef"))
		wrapper = target{name: ref.name, composed: s.findConfig(t, ref)}
		if wrapper.composed != nil {
			composed[ref.name] = clusterOf(wrapper.composed)
			continue
		}
		if first, ok := unseen[t.Kind]; ok && first != ref.name {
			ambiguous = true
		}
		unseen[t.Kind] = ref.name
	}
	for _, t := range targets {
		namesake, hasNamesake := composed[t.name]
		switch {
		case t.composed != nil:
			t.thing.cluster = clusterOf(t.composed)
		case hasNamesake:
			t.thing.cluster = namesake
		case ambiguous:
			t.thing.cluster = cluster{config: t.name}
		default:
			// With one ProviderConfig of each provider, they are presumed to share a cluster.
			t.thing.cluster = cluster{config: "*"}
		}
	}
	s.names.moved()
}

func clusterOf(config *thing) cluster {
	credentials := config.written.Object("spec", "credentials")
	if credentials.String("source") == "InjectedIdentity" {
		return cluster{}
	}
	ref := credentials.Object("secretRef")
	if ref.String("name") == "" {
		return cluster{config: config.Name}
	}
	return cluster{secret: kinds.SecretName{Namespace: cmp.Or(config.Namespace, ref.String("namespace")), Name: ref.String("name")}}
}
