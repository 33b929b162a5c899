package inventory

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// findUnapplied looks at what Crossplane has tried to apply, and so lists in the XR, but
// does not observe. Its namespace may not exist yet, or something else may control it.
func (inv *Loader) findUnapplied() {
	if !slices.ContainsFunc(inv.Resources, func(r *Resource) bool { return r.Observed == nil }) {
		return
	}
	inv.DoubtfulNamespaces = map[string]bool{}
	for _, listed := range inv.xr.Composes() {
		r := inv.Find(listed.ID)
		if r == nil || r.Observed != nil {
			continue
		}
		inv.DoubtfulNamespaces[r.Namespace] = true
		// Crossplane has just tried to read what is listed, so asking for it is safe.
		if body := inv.fetchOne(listed); body.Controller() != nil && !inv.controls(body) {
			r.Pin, r.PinnedBy = Foreign, body.Controller().Referent(body.Ref().Namespace)
		}
	}
	delete(inv.DoubtfulNamespaces, "")
	delete(inv.DoubtfulNamespaces, inv.XR.Namespace)
	for _, e := range inv.entries {
		delete(inv.DoubtfulNamespaces, e.Observed.Ref().Namespace)
	}
	for _, r := range inv.Resources {
		delete(inv.DoubtfulNamespaces, r.Observed.Ref().Namespace)
	}
}

// linkOwners looks up each resource's owners, and pins what may outlive the XR.
func (inv *Loader) linkOwners() {
	for _, r := range inv.Resources {
		for ref := range r.Observed.Objects("metadata", "ownerReferences") {
			// Crossplane allows no controller but the XR.
			if !ref.Bool("controller") {
				inv.linkOwner(r, ref)
			}
		}
		if r.Pin == Unpinned && catalog.Remade(r.ID) {
			r.Pin = Remade
		}
	}
}

func (inv *Loader) linkOwner(r *Resource, ref object.Object) {
	id := ref.Referent(r.Namespace)
	switch owner := inv.Find(id.ID); {
	case id.ID == inv.XR, id.In("") == inv.XR, owner == r:
	case owner != nil:
		r.Owners = append(r.Owners, Owner{Resource: owner, Waits: ref.Bool("blockOwnerDeletion")})
	case !r.Terminating && (!r.Leaving || r.Place == Nested):
		// Crossplane itself deletes what leaves the XR, whoever else owns it.
		r.Pin, r.PinnedBy = CoOwned, id
	}
}
