package catalog

import "github.com/crossplane/crossplane-runtime/v2/pkg/errors"

// Traits are a set of things that a kind is. An entry lists them by name.
type Traits uint32

// Traits.
const (
	// Plain kinds are only configuration: they vanish when they are deleted, and lose nothing.
	Plain Traits = 1 << iota
	// Volume kinds hold data, though Kubernetes itself serves them.
	Volume
	// Workload kinds run pods.
	Workload
	// OneOff kinds run once, and cannot be changed.
	OneOff
	// HeldByPods kinds wait for pods that may go only with their namespace.
	HeldByPods
	// Class kinds name the controller of what names them.
	Class
	// Routes kinds have host names that get DNS records.
	Routes
	// Definition kinds add an API, as a CRD does.
	Definition
	// ProviderPackage kinds install a Crossplane provider.
	ProviderPackage

	// Server kinds are clusters and database servers, or instances of one.
	Server
	// Nodes kinds give a cluster its nodes.
	Nodes
	// Addon kinds install software on the cloud cluster that they refer to.
	Addon
	// Hub kinds hold unrelated things, so that being attached to one means little.
	Hub
	// Connective kinds open a path or grant a right.
	Connective
	// Identity kinds are cloud identities, which other resources give their rights.
	Identity
	// Grant kinds give rights to the identity that they name.
	Grant
	// Policy kinds name an identity without acting as it.
	Policy
	// Zone kinds hold DNS records. KnownBy has the domain.
	Zone

	// Placeholders kinds name Secrets inside strings, as {{name:namespace:key}}, in any namespace.
	Placeholders
	// CloudSecrets kinds name their cloud's secrets in a secretKeyRef, not Kubernetes'.
	CloudSecrets
	// ConfigByName kinds find their ProviderConfig by its name alone.
	ConfigByName
	// OwnSecretNamespace is for a namespaced ProviderConfig that reads its Secret from the namespace that it writes.
	OwnSecretNamespace
)

func traitsByName() map[string]Traits {
	return map[string]Traits{
		"Plain": Plain, "Volume": Volume, "Workload": Workload, "OneOff": OneOff, "HeldByPods": HeldByPods, "Class": Class, "Routes": Routes,
		"Definition": Definition, "ProviderPackage": ProviderPackage, "Server": Server, "Nodes": Nodes, "Addon": Addon, "Hub": Hub,
		"Connective": Connective, "Identity": Identity, "Grant": Grant, "Policy": Policy, "Zone": Zone,
		"Placeholders": Placeholders, "CloudSecrets": CloudSecrets, "ConfigByName": ConfigByName, "OwnSecretNamespace": OwnSecretNamespace,
	}
}

// UnmarshalYAML reads a list of names.
func (t *Traits) UnmarshalYAML(unmarshal func(any) error) error {
	var names []string
	if err := unmarshal(&names); err != nil {
		return err
	}
	known := traitsByName()
	for _, name := range names {
		if known[name] == 0 {
			return errors.Errorf("unknown trait %q", name)
		}
		*t |= known[name]
	}
	return nil
}
