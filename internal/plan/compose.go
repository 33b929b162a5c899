package plan

import (
	"cmp"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// compose returns our Usage for each edge, and the observed Usages that neither an edge nor an earlier step wants.
func compose(in Input, edges []evidence.Edge, c contested) (wanted []Usage, obsolete []*inventory.Usage) {
	inv := in.Inventory
	unclaimed := make(map[string]*inventory.Usage, len(inv.Usages))
	for _, u := range inv.Usages {
		if !u.Staying {
			unclaimed[u.Key] = u
		}
	}
	if in.Config.Report || inv.Deleting {
		edges = nil
	}
	clusterType, writer := clusterType(in), usage.NewWriter()
	wanted = make([]Usage, 0, len(edges))
	for i := range edges {
		e := &edges[i]
		t := clusterType
		if e.By.Namespace != "" || e.Of.Namespace != "" {
			t = usage.Namespaced
		}
		switch {
		case e.Usage != nil:
		case t == usage.Namespaced && inv.Platform.V1:
			wanted = append(wanted, Usage{State: Unserved, Edge: e})
		case e.By.Name == "" || e.Of.Name == "":
			wanted = append(wanted, Usage{State: Unnamed, Edge: e})
		default:
			u := Usage{Key: usage.Name(inv.XR, t, e.By.ID, e.Of.ID), Edge: e}
			u.Observed = unclaimed[u.Key]
			if u.State = stateOfWanted(&u, inv, c); u.State.Composed() {
				delete(unclaimed, u.Key)
				spec := specOf(&u, t, in.Config.Replay)
				u.Body, u.Size = writer.Compose(spec), spec.Size()
			}
			wanted = append(wanted, u)
		}
	}
	return wanted, slices.DeleteFunc(slices.Clone(inv.Usages), func(u *inventory.Usage) bool { return unclaimed[u.Key] != u })
}

func stateOfWanted(u *Usage, inv *inventory.Inventory, c contested) State {
	switch {
	case inv.DoubtfulNamespaces[cmp.Or(u.Edge.By.Namespace, u.Edge.Of.Namespace)]:
		return Unplaced
	case c.has(u.Edge.By, u.Edge.Of) && (u.Observed == nil || u.Observed.Effect == inventory.Defunct):
		return Deferred
	case u.Observed != nil && u.Observed.Effect == inventory.Blocking:
		return InEffect
	}
	return Pending
}

func specOf(u *Usage, t usage.Type, replay bool) usage.Spec {
	by, of := u.Edge.By, u.Edge.Of
	return usage.Spec{
		Name: u.Key, Type: t, By: by.Ref, Of: of.Ref,
		Reason: by.String() + " (" + by.Kind + " " + by.Name + ") uses " + of.String() + " (" + of.Kind + " " + of.Name + "): " + Because(u.Edge),
		// Crossplane remembers a refused delete for ever, and would carry it out when the Usage goes.
		Replay: replay && of.Place == inventory.Composed && !of.Leaving && !of.Observed.DeleteRefused(),
		Marks:  usage.Marks{Nested: by.Place != inventory.Composed, Lapsed: u.Observed != nil && u.Observed.Effect == inventory.Lapsed},
	}
}

// Because says why there is an edge: the need, and the field or rule that shows it.
func Because(e *evidence.Edge) string {
	if e.Why == "" {
		return string(e.Evidence) + ", " + text.Line(e.Field)
	}
	return text.Line(e.Why) + " (" + string(e.Evidence) + ", " + text.Line(e.Field) + ")"
}

// clusterType returns the type of Usage to put between cluster-scoped resources.
func clusterType(in Input) usage.Type {
	switch in.Config.UsageAPI {
	case v1beta1.UsageAPIProtection:
		return usage.Cluster
	case v1beta1.UsageAPILegacy:
		return usage.Legacy
	}
	for _, t := range []usage.Type{usage.Cluster, usage.Legacy} {
		if slices.ContainsFunc(in.Inventory.Usages, func(u *inventory.Usage) bool { return u.Ours && u.Type == t }) {
			return t
		}
	}
	if in.Inventory.Platform.V2 {
		return usage.Cluster
	}
	return usage.Legacy
}
