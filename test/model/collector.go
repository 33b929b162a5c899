package model

import "slices"

// collect is one step of Kubernetes' garbage collector.
func (w *world) collect(r *resource) bool {
	// Only a controller's reference blocks its deletion.
	if r.foregroundFinalizer && !w.hasDependent(r, func(d *resource) bool { return d.home == r }) {
		r.foregroundFinalizer = false
		w.wrote(r)
		return true
	}
	departed := func(owner *resource) bool { return owner.gone || owner.foregroundFinalizer }
	if r.terminating() || !slices.ContainsFunc(r.owners, departed) {
		return false
	}
	if remaining := slices.DeleteFunc(slices.Clone(r.owners), departed); len(remaining) > 0 {
		r.owners = remaining
		w.wrote(r)
		return true
	}
	// A managed resource always has a dependent: its ProviderConfigUsage.
	p := background
	if r.usage == nil && slices.ContainsFunc(r.owners, func(owner *resource) bool { return owner.foregroundFinalizer }) {
		p = foreground
	}
	before := w.changes
	w.delete(theCollector, r, p)
	return w.changes != before
}

func (w *world) hasDependent(owner *resource, counts func(*resource) bool) bool {
	return slices.ContainsFunc(w.resources, func(d *resource) bool { return counts(d) && slices.Contains(d.owners, owner) })
}
