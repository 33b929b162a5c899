package behaviour

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/test/corpus"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
	"github.com/functiondeletionorder/function-deletion-order/test/shapes"
)

func samples(tb testing.TB) []harness.Case {
	tb.Helper()
	all := []harness.Case{live(with(clusterAPI(), chain()))}
	for _, c := range corpus.All() {
		all = append(all, c.Case)
	}
	for _, shape := range shapes.All() {
		all = append(all, shape.New(18).Case)
	}
	for i := range all {
		if _, err := all[i].Settle(tb.Context()); err != nil {
			tb.Fatal(err)
		}
	}
	return all
}

// A mangler removes fields, nulls them, gives them the wrong type, and swaps their strings about.
type mangler struct {
	*rand.Rand

	odds    int
	strings []string
}

func (m *mangler) value(v any) any {
	if m.IntN(m.odds) == 0 {
		junk := []any{nil, true, 7.0, "", "x", []any{}, []any{nil, v}, map[string]any{}, map[string]any{"name": v}}
		if _, isText := v.(string); isText && len(m.strings) > 0 && m.IntN(2) == 0 {
			return m.strings[m.IntN(len(m.strings))]
		}
		return junk[m.IntN(len(junk))]
	}
	switch v := v.(type) {
	case string:
		m.strings = append(m.strings, v)
	case map[string]any:
		return map[string]any(m.object(v))
	case []any:
		out := make([]any, len(v))
		for i := range v {
			out[i] = m.value(v[i])
		}
		return out
	}
	return v
}

func (m *mangler) object(o obj) obj {
	out := obj{}
	for _, key := range slices.Sorted(maps.Keys(o)) {
		if m.IntN(4*m.odds) > 0 {
			out[key] = m.value(o[key])
		}
	}
	return out
}

func (m *mangler) objects(all resources, alter func(obj) bool) resources {
	out := resources{}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		switch {
		case m.IntN(m.odds) == 0:
		case alter(all[key]):
			out[key] = m.object(all[key])
		default:
			out[key] = all[key]
		}
	}
	return out
}

func FuzzPromises(f *testing.F) {
	all := samples(f)
	for seed := range uint64(12 * len(all)) {
		f.Add(seed, uint8(3+seed*7%60))
	}
	f.Fuzz(func(t *testing.T, seed uint64, odds uint8) {
		m := &mangler{Rand: rand.New(rand.NewPCG(seed, 0)), odds: int(odds) + 2}
		c := all[seed%uint64(len(all))]
		// Usages are checked by their CRD, and a cycle that is observed is not of our making.
		c.Observed = m.objects(c.Observed, func(o obj) bool { return !o.IsUsage() })
		c.Desired = m.objects(c.Desired, func(obj) bool { return true })
		c.Live = slices.Clone(c.Live)
		for i := range c.Live {
			c.Live[i] = m.object(c.Live[i])
		}
		c.Release = []harness.Release{harness.V20, harness.V24}[m.IntN(2)]

		first, err := c.Reconcile(t.Context())
		second, again := c.Reconcile(t.Context())
		if (err == nil) != (again == nil) || (err != nil && err.Error() != again.Error()) || !proto.Equal(first.Response, second.Response) {
			t.Fatalf("the same request gave two responses: %v, %v", err, again)
		}
		if err != nil {
			wantText(t, err.Error(), "cannot hold")
			return
		}
		wantUntouched(t, c.Request(), first)
		wantNoWedge(t, c, first)
		if _, err := proto.Marshal(first.Response); err != nil {
			t.Fatal(err)
		}
		if _, err := c.Settle(t.Context()); err != nil {
			wantText(t, err.Error(), "cannot hold")
		}
	})
}

func wantUntouched(t *testing.T, pristine *fnv1.RunFunctionRequest, r harness.Result) {
	t.Helper()
	if !proto.Equal(pristine.GetDesired(), r.Request.GetDesired()) || !proto.Equal(pristine.GetObserved(), r.Request.GetObserved()) {
		t.Error("the request was changed")
	}
	for key, want := range pristine.GetDesired().GetResources() {
		got := r.Response.GetDesired().GetResources()[key]
		// A change of kind may be put off, and the condition then says so.
		old := refOf(pristine.GetObserved().GetResources()[key])
		putOff := old.GroupKind != refOf(want).GroupKind && old == refOf(got) && strings.Contains(r.Condition(), "before it gets another kind")
		if !proto.Equal(want, got) && !putOff {
			t.Errorf("%s was changed", key)
		}
	}
}

func refOf(r *fnv1.Resource) object.Ref { return object.Object(r.GetResource().GetFields()).Ref() }

func wantNoWedge(t *testing.T, c harness.Case, r harness.Result) {
	t.Helper()
	nodes := map[object.ID]int{c.XR.View().Ref().ID: 0}
	node := func(id object.ID) int {
		if _, ok := nodes[id]; !ok {
			nodes[id] = len(nodes)
		}
		return nodes[id]
	}
	var pairs []graph.Edge
	for key, u := range r.Usages() {
		pair := graph.Edge{From: node(u.User().ID), To: node(u.Of.ID)}
		if pairs = append(pairs, pair); pair.From == 0 || pair.To == 0 || !u.By.Complete() || !u.Of.Complete() {
			t.Errorf("%s has the XR, or nothing, as an end", key)
		}
	}
	if slices.Contains(graph.New(len(nodes), pairs).OnCycle(), true) {
		t.Errorf("the Usages have a cycle: %v", c.Edges(r))
	}
}

func TestTheOutputFedBackChangesNothing(t *testing.T) {
	for i, c := range samples(t) {
		first := reconcile(t, c)
		c.Desired = resources{}
		for key, r := range first.Response.GetDesired().GetResources() {
			c.Desired[key] = r.GetResource().AsMap()
		}
		if !proto.Equal(first.Response, reconcile(t, c).Response) {
			t.Errorf("sample %d changed", i)
		}
	}
}

func TestACancelledCallStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := live(chain()).Reconcile(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
}
