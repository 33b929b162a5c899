package evidence

import "slices"

// A directory finds things by name and place. Names repeat across namespaces
// and clusters, so a long list of namesakes gets an index of its own.
type directory struct {
	byName map[string][]listing
	places map[string]map[place][]listing
}

// A listing is a name's owner. For a Secret, that is whatever produces it.
type listing struct {
	owner     *thing
	namespace string
}

type place struct {
	cluster   cluster
	namespace string
}

const (
	shortList = 8
	// anywhere is no valid namespace, and no valid ProviderConfig name.
	anywhere = "**"
)

func (d *directory) add(name, namespace string, owner *thing) {
	if d.byName == nil {
		d.byName = map[string][]listing{}
	}
	l := listing{owner, namespace}
	if known := d.byName[name]; len(known) == 0 || known[len(known)-1] != l {
		d.byName[name] = append(known, l)
	}
}

func (d *directory) has(name string) bool { return len(d.byName[name]) > 0 }

// moved must be called once things have changed clusters.
func (d *directory) moved() { d.places = nil }

// nearest returns the owners of a name that are nearest to a place, among those
// that accept takes. An empty namespace matches any.
func (d *directory) nearest(from cluster, namespace, name string, accept func(*thing) bool) []*thing {
	var found nearest[*thing]
	for _, l := range d.around(from, namespace, name) {
		if score := nearness(from, namespace, l.owner.cluster, l.namespace); score >= max(found.score, 1) && accept(l.owner) {
			found.offer(l.owner, score)
		}
	}
	return found.items
}

// around returns at least the listings that have any nearness.
func (d *directory) around(from cluster, namespace, name string) []listing {
	if all := d.byName[name]; len(all) <= shortList {
		return all
	}
	clusters := []cluster{from}
	switch {
	case from.isLocal():
		clusters = append(clusters, cluster{config: anywhere})
	case from.config != "":
		clusters = append(clusters, cluster{})
	}
	var found []listing
	places := d.placesOf(name)
	for _, c := range clusters {
		if namespace == "" {
			found = append(found, places[place{c, anywhere}]...)
		} else {
			found = slices.Concat(found, places[place{c, namespace}], places[place{c, ""}])
		}
	}
	return found
}

func (d *directory) placesOf(name string) map[place][]listing {
	if d.places == nil {
		d.places = map[string]map[place][]listing{}
	}
	if d.places[name] != nil {
		return d.places[name]
	}
	places := map[place][]listing{}
	for _, l := range d.byName[name] {
		clusters := []cluster{l.owner.cluster}
		if l.owner.cluster.config != "" {
			clusters = append(clusters, cluster{config: anywhere})
		}
		for _, c := range clusters {
			for _, p := range []place{{c, l.namespace}, {c, anywhere}} {
				places[p] = append(places[p], l)
			}
		}
	}
	d.places[name] = places
	return places
}

// named returns the things with a name that are nearest to another, among those that accept takes.
func (s *scene) named(from *thing, namespace, name string, accept func(*thing) bool) []*thing {
	return s.names.nearest(from.cluster, namespace, name, func(t *thing) bool { return t.resource != from.resource && accept(t) })
}

// nearest keeps the items with the highest score above zero.
type nearest[T any] struct {
	items []T
	score int
}

func (n *nearest[T]) offer(item T, score int) {
	if score > n.score {
		n.items, n.score = nil, score
	}
	if score == n.score && score > 0 {
		n.items = append(n.items, item)
	}
}

// preferStaying leaves out what is leaving, where a staying user has a staying choice.
func preferStaying(user *thing, choices []*thing) []*thing {
	leaving := func(t *thing) bool { return t.resource.Leaving }
	if leaving(user) || !slices.ContainsFunc(choices, leaving) {
		return choices
	}
	if staying := slices.DeleteFunc(slices.Clone(choices), leaving); len(staying) > 0 {
		return staying
	}
	return choices
}
