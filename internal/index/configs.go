package index

import (
	"cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A ConfigRef is a providerConfigRef with its defaults applied, and its user's group.
type ConfigRef struct{ group, kind, namespace, name string }

// ConfigIn returns the ProviderConfig that a managed resource names, or defaults to, in one of its bodies.
func (s *Subject) ConfigIn(body object.Object) ConfigRef {
	written := body.Object("spec", "providerConfigRef")
	ref := ConfigRef{group: s.Group, kind: written.String("kind"), name: cmp.Or(written.String("name"), "default")}
	modern := ref.kind != "" || catalog.IsNamespacedGroup(s.Group)
	switch {
	case s.Is(catalog.ConfigByName):
		ref.kind, modern = catalog.ProviderConfig, false
	case modern && written == nil:
		ref.kind = catalog.ClusterProviderConfig
	case ref.kind == "":
		ref.kind = catalog.ProviderConfig
	}
	if modern && ref.kind == catalog.ProviderConfig {
		ref.namespace = s.Namespace
	}
	return ref
}

// Candidates returns what the reference may mean: a ProviderConfig in the
// user's own group, or else in its provider's.
func (ref ConfigRef) Candidates() []object.ID {
	id := object.ID{GroupKind: object.GroupKind{Group: ref.group, Kind: ref.kind}, Namespace: ref.namespace, Name: ref.name}
	ids := []object.ID{id}
	if id.Group = catalog.Family(ref.group); id != ids[0] {
		ids = append(ids, id)
	}
	return ids
}

// FindConfig returns the ProviderConfig that a reference leads to, or nil if it is not in sight.
func (ix *Index) FindConfig(user *Subject, ref ConfigRef) *Subject {
	for _, id := range ref.Candidates() {
		if found := ix.names.nearest(user.Cluster, id.Namespace, id.Name, func(s *Subject) bool { return s.GroupKind == id.GroupKind }); len(found) > 0 {
			return PreferStaying(user, found)[0]
		}
	}
	return nil
}

func (ix *Index) assignConfigs() {
	var last *Subject
	for _, s := range ix.Subjects {
		switch {
		case !s.Managed:
		case last != nil && last.Config == s.Config && last.Cluster == s.Cluster && last.Resource.Leaving == s.Resource.Leaving:
			s.Configured = last.Configured
		default:
			s.Configured, last = ix.FindConfig(s, s.Config), s
		}
	}
}
