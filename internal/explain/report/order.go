package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
)

// Describe returns an XR as far as it is known without an analysis.
func Describe(x *snapshot.XR) XR {
	out := XR{Ref: NewRef("", x.Ref), State: XRPresent}
	switch {
	case x.Gone():
		out.State = XRGone
	case x.Item == nil:
		out.State = XRUnseen
	case x.Body().Terminating():
		out.State = XRDeleting
	}
	if x.Item != nil {
		out.Key = x.Item.Key
	}
	return out
}

// Order returns an XR with the order that the stages found.
func Order(s *snapshot.Snapshot, x *snapshot.XR, a *analysis.Analysis) XR {
	b := builder{snapshot: s, xr: x, analysis: a, keys: keysOf(a), enforcing: map[*snapshot.Item]bool{}}
	out := Describe(x)
	out.Edges = b.edges()
	out.Resources = b.resources()
	markAtRisk(out.Resources, out.Edges)
	out.Beyond = b.beyond()
	out.Notes = b.notes()
	return out
}

type builder struct {
	snapshot *snapshot.Snapshot
	xr       *snapshot.XR
	analysis *analysis.Analysis
	// keys has, by index, the key of each resource to show.
	keys []string
	// enforcing has the Usages that are edges.
	enforcing map[*snapshot.Item]bool
}

// keysOf names what the XR composes, and the ends of its edges. The rest of a composed XR is in that XR's own order.
func keysOf(a *analysis.Analysis) []string {
	shown := make([]bool, len(a.Inventory.Resources))
	for _, e := range a.Plan.Edges {
		shown[e.By.Index], shown[e.Of.Index] = true, true
	}
	keys, taken := make([]string, len(shown)), snapshot.Keys{}
	for i, r := range a.Inventory.Resources {
		if shown[i] || r.Place == inventory.Composed {
			keys[i] = taken.Take(r.Key, r.ID)
		}
	}
	return keys
}

func (b *builder) edges() []Edge {
	type ends struct{ by, of object.ID }
	usages := map[ends]*snapshot.Item{}
	for i, r := range b.analysis.Inventory.Resources {
		if b.keys[i] == "" {
			continue
		}
		for _, u := range b.snapshot.UsagesOfIn(b.xr, r.ID) {
			if by := b.analysis.Inventory.Find(b.snapshot.Canonical(u.User().ID)); by != nil {
				usages[ends{by.ID, r.ID}] = u.Item
			}
		}
	}
	edges := make([]Edge, len(b.analysis.Plan.Edges))
	for i, e := range b.analysis.Plan.Edges {
		edges[i] = NewEdge(e)
		edges[i].By, edges[i].Of = b.keys[e.By.Index], b.keys[e.Of.Index]
		u := usages[ends{e.By.ID, e.Of.ID}]
		if e.Usage != nil {
			u = b.snapshot.FindIn(b.xr, e.Usage.Body.Ref().ID)
		}
		if u != nil {
			edges[i].Usage, b.enforcing[u] = u.Name, true
		}
	}
	slices.SortFunc(edges, func(a, b Edge) int { return cmp.Or(strings.Compare(a.By, b.By), strings.Compare(a.Of, b.Of)) })
	return edges
}

func (b *builder) resources() []Resource {
	a := b.analysis
	waves := a.Order.Graph(order.Pairs(a.Plan.Edges)).Waves()
	resources := make([]Resource, 0, len(b.keys))
	for i, r := range a.Inventory.Resources {
		if b.keys[i] != "" {
			resources = append(resources, b.resource(r, waves[i]))
		}
	}
	slices.SortFunc(resources, func(a, b Resource) int { return cmp.Or(a.Wave-b.Wave, strings.Compare(a.Key, b.Key)) })
	numberWaves(resources)
	return resources
}

// numberWaves numbers the waves of sorted resources from 1, skipping those that have none.
func numberWaves(resources []Resource) {
	number, previous := 0, -1
	for i, r := range resources {
		if r.Wave != previous {
			number, previous = number+1, r.Wave
		}
		resources[i].Wave = number
	}
}

func (b *builder) resource(r *inventory.Resource, wave int) Resource {
	out := Resource{Ref: NewRef(b.keys[r.Index], r.Ref), Wave: wave, Outside: r.Place == inventory.Outside, Deleting: r.Terminating, Dropped: r.Leaving}
	if r.Parent != nil {
		out.Within = b.keys[r.Top().Index]
	}
	it := b.snapshot.FindIn(b.xr, r.ID)
	if it == nil || out.Outside {
		return out
	}
	fate := catalog.EffectOf(it.Body)
	out.Fate, out.FateField, out.GoesWith = fate.Outcome, fate.Field, goesWith(it)
	if flags := catalog.ProtectionsOf(it.Body); len(flags) > 0 {
		out.Fate, out.FateField = Protected, flags[0].Field
	}
	if out.Fate != "" {
		out.External = External(it.Body)
	}
	for _, u := range b.snapshot.UsagesOfIn(b.xr, r.ID) {
		if !b.enforcing[u.Item] {
			out.OtherUsages = append(out.OtherUsages, b.usage(u))
		}
	}
	return out
}

// markAtRisk finds what each orphaned resource may be inside. Orphaning a database does
// not save it from the deletion of its server, nor a Release from that of its cluster.
func markAtRisk(resources []Resource, edges []Edge) {
	if !slices.ContainsFunc(resources, func(r Resource) bool { return r.Fate == catalog.Orphaned }) {
		return
	}
	uses := map[string][]string{}
	for _, e := range edges {
		uses[e.By] = append(uses[e.By], e.Of)
	}
	// Whatever a resource uses is in a later wave. A few of the destroyed are enough to warn.
	const most = 5
	destroyed := map[string][]string{}
	for i, r := range slices.Backward(resources) {
		var beneath []string
		for _, used := range uses[r.Key] {
			for _, key := range destroyed[used] {
				if len(beneath) < most && !slices.Contains(beneath, key) {
					beneath = append(beneath, key)
				}
			}
		}
		switch destroyed[r.Key] = beneath; r.Fate {
		case catalog.Orphaned:
			resources[i].MayGoWith = beneath
		case catalog.Destroyed:
			destroyed[r.Key] = append(beneath, r.Key)
		}
	}
}

// External returns the thing that an object stands for, or nil where its name is not known.
func External(body object.Object) *Ref {
	id := catalog.External(body)
	if id.Name == "" || id.Kind == "" {
		return nil
	}
	return &Ref{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name}
}

func (b *builder) beyond() []Usage {
	var beyond []Usage
	for _, it := range b.xr.Usages {
		u := it.Usage()
		if u.Ours && u.By.Name != "" && !b.enforcing[it] && (b.snapshot.FindIn(b.xr, u.User().ID) == nil || b.snapshot.FindIn(b.xr, u.Of.ID) == nil) {
			out := b.usage(u)
			out.Of = new(NewRef("", u.Of))
			beyond = append(beyond, out)
		}
	}
	return beyond
}

func (b *builder) usage(u snapshot.Usage) Usage {
	out := Usage{Ref: NewRef("", u.Item.Ref)}
	if u.By.Name != "" {
		out.By = new(NewRef("", u.User()))
	}
	return out
}

func goesWith(it *snapshot.Item) []Ref {
	var refs []Ref
	add := func(ref object.Ref) {
		if r := NewRef("", ref); !slices.Contains(refs, r) {
			refs = append(refs, r)
		}
	}
	if !catalog.KeepsSecrets(it.Body) {
		for _, secret := range catalog.SecretsWritten(it.ID, it.Body) {
			add(object.NewRef("v1", catalog.Secret, cmp.Or(secret.Namespace, it.Namespace), secret.Name))
		}
	}
	for _, owned := range it.Owned {
		if catalog.IsData(owned.GroupKind) && owned.XR == nil {
			add(owned.Ref)
		}
	}
	return refs
}
