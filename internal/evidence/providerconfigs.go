package evidence

import (
	"cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

const configField = "spec.providerConfigRef"

// providerConfigs finds the ProviderConfig that each managed resource names, or defaults to.
func providerConfigs(s *scene) {
	outside := map[configUse]*inventory.Resource{}
	for t := range s.each() {
		for _, use := range t.configs {
			if config := s.findConfig(t, use); config != nil {
				s.add(t.resource, config.resource, configField)
				continue
			}
			// What a composed XR names outside is its own business.
			if t.resource.Place != inventory.Composed || !t.cluster.isLocal() {
				continue
			}
			if _, asked := outside[use]; !asked {
				outside[use] = s.inv.FindOutside(use.candidates())
			}
			if config := outside[use]; config != nil {
				s.add(t.resource, config, configField)
			}
		}
	}
}

// A configUse is a providerConfigRef with its defaults applied, and its user's group.
type configUse struct{ group, kind, namespace, name string }

// configUses returns what a managed resource is to use and, if that differs, what it uses now.
func configUses(t *thing) []configUse {
	uses := []configUse{configUseOf(t, t.written.Object("spec", "providerConfigRef"))}
	if ref := t.live.Object("spec", "providerConfigRef"); ref != nil {
		if now := configUseOf(t, ref); now != uses[0] {
			return append(uses, now)
		}
	}
	return uses
}

func configUseOf(t *thing, ref object.Object) configUse {
	use := configUse{group: t.Group, kind: ref.String("kind"), name: cmp.Or(ref.String("name"), "default")}
	modern := use.kind != "" || kinds.IsNamespacedGroup(t.Group)
	switch {
	case kinds.IgnoresConfigKind(t.Group):
		use.kind, modern = kinds.ProviderConfig, false
	case modern && ref == nil:
		use.kind = kinds.ClusterProviderConfig
	case use.kind == "":
		use.kind = kinds.ProviderConfig
	}
	if modern && use.kind == kinds.ProviderConfig {
		use.namespace = t.Namespace
	}
	return use
}

// candidates returns what the reference may mean: a ProviderConfig in the
// user's own group, or else in its provider's.
func (use configUse) candidates() []object.ID {
	id := object.ID{GroupKind: object.GroupKind{Group: use.group, Kind: use.kind}, Namespace: use.namespace, Name: use.name}
	ids := []object.ID{id}
	if id.Group = kinds.Family(use.group); id != ids[0] {
		ids = append(ids, id)
	}
	return ids
}

// findConfig returns the ProviderConfig that is in sight, or nil.
func (s *scene) findConfig(user *thing, use configUse) *thing {
	for _, id := range use.candidates() {
		if found := s.named(user, id.Namespace, id.Name, func(t *thing) bool { return t.GroupKind == id.GroupKind }); len(found) > 0 {
			return preferStaying(user, found)[0]
		}
	}
	return nil
}
