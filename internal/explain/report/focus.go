package report

import (
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// On narrows a report to one resource, and all that must go before it. The name is a key, or else an object's.
func (r Report) On(name string) (Report, error) {
	found := r.find(func(res Resource) bool { return res.Key == name })
	if len(found) == 0 {
		found = r.find(func(res Resource) bool { return res.Within == "" && !res.Outside && snapshot.Matches(name, res.ID()) })
	}
	switch {
	case len(found) == 0:
		var keys []string
		for _, m := range r.find(func(Resource) bool { return true }) {
			keys = append(keys, m.resource.Key)
		}
		return Report{}, errors.Errorf("no resource is called %s; there are %s", Name(name), text.List(keys, Name))
	case len(found) > 1:
		return Report{}, errors.Errorf("%s may mean %s; give KIND/NAME, or choose an XR with --xr", Name(name),
			text.List(found, func(m match) string { return m.resource.String() }))
	}
	target := found[0].resource
	waits := func(w Waiter) bool { return w.ID() == target.ID() }
	return Report{
		Live:     r.Live,
		Focus:    target.Key,
		XRs:      []XR{found[0].xr.before(target.Key)},
		Blockers: keep(r.Blockers, func(b Blocker) bool { return b.ID() == target.ID() || slices.ContainsFunc(b.Waiting, waits) }),
	}, nil
}

type match struct {
	xr       *XR
	resource Resource
}

func (r Report) find(matches func(Resource) bool) []match {
	var found []match
	for i := range r.XRs {
		for _, res := range keep(r.XRs[i].Resources, matches) {
			found = append(found, match{&r.XRs[i], res})
		}
	}
	return found
}

// before returns the part of an XR that ends with one resource.
func (x XR) before(key string) XR {
	users := map[string][]string{}
	for _, e := range x.Edges {
		users[e.Of] = append(users[e.Of], e.By)
	}
	first := map[string]bool{key: true}
	// Whatever a resource waits for is in an earlier wave.
	for _, r := range slices.Backward(x.Resources) {
		if first[r.Key] {
			first[r.Within] = true
			for _, user := range users[r.Key] {
				first[user] = true
			}
		}
	}
	x.Resources = keep(x.Resources, func(r Resource) bool { return first[r.Key] })
	x.Edges = keep(x.Edges, func(e Edge) bool { return first[e.Of] })
	x.Unprotected = keep(x.Unprotected, func(p Problem) bool { return p.Resource == "" || first[p.Resource] })
	numberWaves(x.Resources)
	return x
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}
