package snapshot

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
	"github.com/functiondeletionorder/function-deletion-order/internal/status"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// A Trial is the terms on which an XR is analysed.
type Trial struct {
	// Input is the function's, and may be nil. InputKnown tells no input from one that is out of sight.
	Input      object.Object
	InputKnown bool
	// Without has the Usages to leave out, as if they had been taken out of the Composition.
	Without map[*Item]bool
}

// Analyse runs the function's stages on an XR. The function may have seen more
// than the input shows, such as a status or a connection detail, so each of its
// Usages in the input is an edge too, unless the trial's input would retire it.
func (s *Snapshot) Analyse(ctx context.Context, x *XR, t Trial) (*analysis.Analysis, error) {
	run := func(input object.Object, more ...inventory.Entry) (*analysis.Analysis, error) {
		src := s.source(x, t.Without)
		src.Entries = append(src.Entries, more...)
		return analysis.Run(ctx, src, input)
	}
	inferred, err := run(t.Input)
	if err != nil {
		return nil, err
	}
	// What is inferred with no input, and not with this one, has been ignored or disabled.
	retired := sync.OnceValue(func() map[[2]object.ID]bool {
		plain, err := run(nil)
		if err != nil {
			return nil
		}
		ends := endsOf(plain.Order.Edges)
		for still := range endsOf(inferred.Order.Edges) {
			delete(ends, still)
		}
		return ends
	})
	// One Usage may close a cycle in which the inferred edge of another gives way, so that the other is unproved too.
	var stated []inventory.Entry
	tried := map[*Item]bool{}
	for a := inferred; ; {
		unproved := slices.DeleteFunc(s.unproved(x, a, t.InputKnown), func(u ownUsage) bool { return tried[u.Item] || (t.Input != nil && retired()[u.ends()]) })
		before := len(stated)
		for i, contradicted := range Contradicted(a, pairsOf(unproved)) {
			if tried[unproved[i].Item] = true; !contradicted {
				stated = append(stated, unproved[i].asStated())
			}
		}
		if len(stated) == before {
			return x.asTheFunctionSaid(a, inferred), nil
		}
		if a, err = run(t.Input, stated...); err != nil {
			return nil, err
		}
	}
}

// asTheFunctionSaid keeps the function's own Usages from hiding a problem that it has, or raising one that it has not.
func (x *XR) asTheFunctionSaid(a, inferred *analysis.Analysis) *analysis.Analysis {
	if a == inferred {
		return a
	}
	if reason, _ := x.Condition(); reason == status.ReasonUnprotected {
		a.Findings.Gaps = inferred.Findings.Gaps
		return a
	}
	a.Order.Conflicts = slices.DeleteFunc(a.Order.Conflicts, func(c order.Conflict) bool { return !HasConflict(inferred, c) })
	return a
}

// HasConflict says whether an edge that gave way in another analysis of the XR does so in this one too.
func HasConflict(a *analysis.Analysis, c order.Conflict) bool {
	return slices.ContainsFunc(a.Order.Conflicts, func(own order.Conflict) bool { return own.By.ID == c.By.ID && own.Of.ID == c.Of.ID })
}

// Condition returns what the function last said of the XR, if the input has that.
func (x *XR) Condition() (reason status.Reason, message string) {
	c := x.Body().Condition(v1beta1.ConditionType)
	return status.Reason(c.String("reason")), c.String("message")
}

// An ownUsage is one of the function's Usages, with its ends looked up.
type ownUsage struct {
	Usage

	by, of *inventory.Resource
}

func (u ownUsage) ends() [2]object.ID { return [2]object.ID{u.by.ID, u.of.ID} }

func endsOf(edges []evidence.Edge) map[[2]object.ID]bool {
	ends := make(map[[2]object.ID]bool, len(edges))
	for _, e := range edges {
		ends[[2]object.ID{e.By.ID, e.Of.ID}] = true
	}
	return ends
}

func pairsOf(usages []ownUsage) []graph.Edge {
	pairs := make([]graph.Edge, len(usages))
	for i, u := range usages {
		pairs[i] = graph.Edge{From: u.by.Index, To: u.of.Index}
	}
	return pairs
}

// unproved returns the function's Usages that are no edge of an analysis.
func (s *Snapshot) unproved(x *XR, a *analysis.Analysis, inputKnown bool) []ownUsage {
	var found []ownUsage
	edges := endsOf(a.Plan.Edges)
	for _, it := range x.Usages {
		u := ownUsage{Usage: it.Usage()}
		// A rule needs no status to prove it, so it is no longer in the input.
		ruleIsGone := inputKnown && strings.Contains(u.Body.String("spec", "reason"), " rules[")
		if !u.Ours || ruleIsGone || u.Body.Label(usage.LabelAbandoned) != "" {
			continue
		}
		u.by, u.of = a.Inventory.Find(s.Canonical(u.User().ID)), a.Inventory.Find(s.Canonical(u.Of.ID))
		// The function retires a Usage whose user may never go, or whose resource is another XR's.
		if u.by != nil && u.of != nil && !edges[u.ends()] && u.by.Pin == inventory.Unpinned && u.of.Pin != inventory.Foreign {
			found = append(found, u)
		}
	}
	return found
}

// asStated returns the Usage as if an earlier step had composed it.
func (u ownUsage) asStated() inventory.Entry {
	end := func(r *inventory.Resource) object.Object {
		return overlay(identity(r.Ref), object.Object{"resourceRef": identity(r.Ref).Value()})
	}
	body := overlay(u.Body, object.Object{"spec": object.Object{"by": end(u.by).Value(), "of": end(u.of).Value()}.Value()})
	meta := maps.Clone(body.Object("metadata"))
	delete(meta, "labels")
	body["metadata"] = meta.Value()
	return inventory.Entry{Key: u.Item.Key, Desired: body}
}

// Contradicted says, for each of some further edges, whether it would deadlock
// with the others and with what cannot give way: the stated order, and that of other controllers.
func Contradicted(a *analysis.Analysis, further []graph.Edge) []bool {
	if len(further) == 0 {
		return nil
	}
	stated := slices.DeleteFunc(slices.Clone(a.Findings.Edges), func(e evidence.Edge) bool { return e.Strength != evidence.Stated })
	return a.Order.Deadlocks(slices.Concat(further, order.Pairs(stated)))[:len(further)]
}
