package evidence

import (
	"cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// providerConfigs finds the ProviderConfig that each managed resource names, or defaults to.
func providerConfigs(s *scene) {
	type use struct {
		ref              configRef
		group, namespace string
		cluster          cluster
		askOutside       bool
	}
	known := map[use]*inventory.Resource{}
	for t := range s.each() {
		if !t.managed {
			continue
		}
		refs := []configRef{configRefOf(t, t.written)}
		if t.live.Get("spec", "providerConfigRef") != nil && configRefOf(t, t.live) != refs[0] {
			refs = append(refs, configRefOf(t, t.live))
		}
		for _, ref := range refs {
			// What a composed XR names outside is its own business.
			u := use{ref, t.Group, t.Namespace, t.cluster, t.resource.Place == inventory.Composed && t.cluster.isLocal()}
			config, ok := known[u]
			if !ok {
				if found := s.findConfig(t, ref); found != nil {
					config = found.resource
				} else if u.askOutside {
					config = s.inv.FindOutside(ref.candidates(t))
				}
				known[u] = config
			}
			if config != nil {
				s.add(t.resource, config, "spec.providerConfigRef")
			}
		}
	}
}

// A configRef is a providerConfigRef with its defaults applied.
type configRef struct {
	kind, name string
	// namespaced is set where the ProviderConfig is in its user's namespace.
	namespaced bool
}

func configRefOf(t *thing, body object.Object) configRef {
	written := body.Object("spec", "providerConfigRef")
	ref := configRef{kind: written.String("kind"), name: cmp.Or(written.String("name"), "default")}
	modern := ref.kind != "" || kinds.IsNamespacedGroup(t.Group)
	switch {
	case kinds.IgnoresConfigKind(t.Group):
		return configRef{kind: kinds.ProviderConfig, name: ref.name}
	case modern && written == nil:
		ref.kind = kinds.ClusterProviderConfig
	case ref.kind == "":
		ref.kind = kinds.ProviderConfig
	}
	ref.namespaced = modern && ref.kind == kinds.ProviderConfig
	return ref
}

// candidates returns what the reference may mean: a ProviderConfig in the
// user's own group, or else in its provider's.
func (ref configRef) candidates(user *thing) []object.ID {
	id := object.ID{GroupKind: object.GroupKind{Group: user.Group, Kind: ref.kind}, Name: ref.name}
	if ref.namespaced {
		id.Namespace = user.Namespace
	}
	ids := []object.ID{id}
	if id.Group = user.family; id != ids[0] {
		ids = append(ids, id)
	}
	return ids
}

func (s *scene) findConfig(user *thing, ref configRef) *thing {
	for _, id := range ref.candidates(user) {
		if found := s.named(user, id.Namespace, id.Name, func(t *thing) bool { return t.GroupKind == id.GroupKind }); len(found) > 0 {
			return preferStaying(user, found)[0]
		}
	}
	return nil
}
