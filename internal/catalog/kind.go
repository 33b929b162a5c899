package catalog

import (
	"cmp"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Kind is all that the entries say of one kind. It is shared, and must not be changed.
type Kind struct {
	// Rule is the sum of the rules that match the kind.
	Rule

	// Controllers are the entries that control the kind, and Bundlers those that only bring its CRD.
	Controllers, Bundlers []*Entry
	// Runs are the entries that a resource of this kind installs.
	Runs []*Entry
}

// Has says whether the kind has any of these traits.
func (k *Kind) Has(t Traits) bool { return k.Is&t != 0 }

// maxRemembered bounds the memory that requests with made-up kinds can take.
const maxRemembered = 10000

//nolint:gochecknoglobals // Matching a kind against every rule takes longer than a small request does.
var (
	remembered      sync.Map
	rememberedCount atomic.Int64
)

// KindOf returns what is known of a kind, which may be nothing.
func KindOf(gk object.GroupKind) *Kind {
	if known, ok := remembered.Load(gk); ok {
		return known.(*Kind) //nolint:forcetypeassert // Nothing else is stored.
	}
	k := embedded().kind(gk)
	if rememberedCount.Add(1) <= maxRemembered {
		// The strings may be part of a request, which they would keep in memory.
		remembered.Store(object.GroupKind{Group: strings.Clone(gk.Group), Kind: strings.Clone(gk.Kind)}, k)
	}
	return k
}

func (c *catalog) kind(gk object.GroupKind) *Kind {
	k := &Kind{}
	for _, e := range c.entries {
		if MatchesAny(e.APIs, gk) {
			k.Controllers = append(k.Controllers, e)
		}
		if MatchesAny(e.CRDs, gk) {
			k.Bundlers = append(k.Bundlers, e)
		}
		if MatchesAny(e.InstalledBy, gk) {
			k.Runs = append(k.Runs, e)
		}
		for i := range e.Kinds {
			if r := &e.Kinds[i]; MatchesAny(r.Match, gk) && !MatchesAny(r.Except, gk) {
				k.add(r)
			}
		}
	}
	k.Is &^= k.IsNot
	return k
}

func (k *Kind) add(r *Rule) {
	k.Is, k.IsNot = k.Is|r.Is, k.IsNot|r.IsNot
	k.CleansUp, k.Installs = cmp.Or(k.CleansUp, r.CleansUp), cmp.Or(k.Installs, r.Installs)
	k.Creates = append(k.Creates, r.Creates...)
	k.Writes = append(k.Writes, r.Writes...)
	k.Refers = append(k.Refers, r.Refers...)
	k.NotReferences = append(k.NotReferences, r.NotReferences...)
	k.Opens = append(k.Opens, r.Opens...)
	k.Aliases = append(k.Aliases, r.Aliases...)
	k.KnownBy = append(k.KnownBy, r.KnownBy...)
	k.ListSelectors = append(k.ListSelectors, r.ListSelectors...)
	k.NodeLabels = append(k.NodeLabels, r.NodeLabels...)
	k.Admits = append(k.Admits, r.Admits...)
	k.Remade = append(k.Remade, r.Remade...)
	k.Gates = append(k.Gates, r.Gates...)
}

// RunsOnce says whether a kind runs once and cannot be changed, as a Job does.
func RunsOnce(gk object.GroupKind) bool { return KindOf(gk).Has(OneOff) }

// Remade says whether Kubernetes makes an object again, or never lets it go,
// while its namespace lives. Waiting for such an object to be gone never ends.
func Remade(id object.ID) bool { return Lists(KindOf(id.GroupKind).Remade, id) }

// Lists says whether a list of "name" and "namespace/name" has an object.
func Lists(names []string, id object.ID) bool {
	for _, pattern := range names {
		namespace, name, namespaced := strings.Cut(pattern, "/")
		if !namespaced {
			namespace, name = id.Namespace, pattern
		}
		if namespace == id.Namespace && glob(name, id.Name) {
			return true
		}
	}
	return false
}
