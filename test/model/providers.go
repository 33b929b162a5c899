package model

import "slices"

// finalize lets a resource's own controller finish deleting it.
func (w *world) finalize(r *resource) bool {
	if r.part == nil || !r.terminating() || !r.finalizer || r.stalled || (r.xr != nil && r.xr.pipelineDeletes) || w.waitsForObjects(r) {
		return false
	}
	if r.part.kind == kubeObject && !w.reachesCluster(r) {
		w.stranded = true
	}
	r.finalizer = false
	w.wrote(r)
	return true
}

// waitsForObjects says whether a ProviderConfig has a ProviderConfigUsage. A
// foreground delete of an Object takes that away at once.
func (w *world) waitsForObjects(r *resource) bool {
	return w.configsWait && r.part.kind == providerConfig && slices.ContainsFunc(w.resources, func(o *resource) bool {
		return o.deleted != foreground && w.target(o, providerConfig) == r
	})
}

func (w *world) reachesCluster(o *resource) bool {
	c := w.target(w.target(o, providerConfig), cluster)
	return c != nil && !c.terminating()
}

// target returns the resource of a kind that another names in a field, or nil.
func (w *world) target(r *resource, k kind) *resource {
	if r == nil || r.part == nil {
		return nil
	}
	for _, of := range w.resources {
		if of.part != nil && of.part.kind == k && slices.Contains(r.part.links, link{of.part.id, byField}) {
			return of
		}
	}
	return nil
}
