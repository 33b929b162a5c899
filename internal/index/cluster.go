package index

import (
	"cmp"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Cluster is where a subject lives. The zero value is the control plane.
type Cluster struct {
	// Kubeconfig is the Secret by which a cluster is reached, where that is known.
	Kubeconfig Name
	// config names a ProviderConfig that is not in sight. It may point at the control plane.
	config string
	// destination names a cluster that a GitOps tool deploys to.
	destination string
}

// A Name is the name of an object of a known kind.
type Name struct{ Namespace, Name string }

// IsLocal says whether the cluster is the control plane.
func (c Cluster) IsLocal() bool { return c == Cluster{} }

// Nearness says how likely it is that a name, written in one place, means a
// subject in another. Zero means that it cannot.
func Nearness(from Cluster, namespace string, to Cluster, toNamespace string) int {
	score := 1
	switch {
	case from == to:
		score += 2
	case from.IsLocal() && to.config != "", from.config != "" && to.IsLocal():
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

// assignClusters puts what each resource contains on its target cluster, and
// finds each managed resource's ProviderConfig.
func (ix *Index) assignClusters() {
	// ProviderConfigs that Objects apply are found too, since every subject still counts as local.
	composed, unseen, ambiguous := map[string]Cluster{}, map[string]string{}, false
	targets := map[ConfigRef]*Subject{}
	for _, s := range ix.Subjects {
		if s.Managed {
			s.Config = s.ConfigIn(s.Desired)
		}
		if _, known := targets[s.Config]; !s.Wrapper || known {
			continue
		}
		if targets[s.Config] = ix.FindConfig(s, s.Config); targets[s.Config] != nil {
			composed[s.Config.name] = clusterOf(targets[s.Config])
			continue
		}
		if first, ok := unseen[s.Kind]; ok && first != s.Config.name {
			ambiguous = true
		}
		unseen[s.Kind] = s.Config.name
	}
	clusters := make(map[ConfigRef]Cluster, len(targets))
	for ref, config := range targets {
		namesake, hasNamesake := composed[ref.name]
		switch {
		case config != nil:
			clusters[ref] = clusterOf(config)
		case hasNamesake:
			clusters[ref] = namesake
		case ambiguous:
			clusters[ref] = Cluster{config: ref.name}
		default:
			// With one ProviderConfig of each provider, they are presumed to share a cluster.
			clusters[ref] = Cluster{config: "*"}
		}
	}
	for _, s := range ix.Subjects {
		switch {
		case s.Holder == nil:
		case s.Holder.Wrapper:
			s.Cluster = clusters[s.Holder.Config]
		default:
			s.Cluster = destinationOf(s.Holder)
		}
	}
	ix.names.moved()
	ix.assignConfigs()
}

func clusterOf(config *Subject) Cluster {
	credentials := config.Desired.Object("spec", "credentials")
	if credentials.String("source") == "InjectedIdentity" {
		return Cluster{}
	}
	ref := credentials.Object("secretRef")
	if ref.String("name") == "" {
		return Cluster{config: config.Name}
	}
	namespace := cmp.Or(config.Namespace, ref.String("namespace"))
	if config.Is(catalog.OwnSecretNamespace) {
		namespace = cmp.Or(ref.String("namespace"), namespace)
	}
	return Cluster{Kubeconfig: Name{namespace, ref.String("name")}}
}

// destinationOf returns the cluster that a Flux HelmRelease, say, installs to.
func destinationOf(holder *Subject) Cluster {
	installs := holder.Known.Installs
	for _, ref := range installs.Kubeconfig.In(holder.Desired) {
		return Cluster{Kubeconfig: Name{holder.Namespace, object.Of(ref).String("name")}}
	}
	if name := installs.Destination.Fill(holder.Desired, holder.Name); name != "" && !slices.Contains(installs.Local, name) {
		return Cluster{destination: name}
	}
	return holder.Cluster
}
