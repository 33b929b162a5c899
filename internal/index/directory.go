package index

import "slices"

// A directory finds subjects by name and place. Names repeat across namespaces
// and clusters, so a long list of namesakes gets an index of its own.
type directory struct {
	byName map[string][]listing
	places map[string]map[place][]listing
}

// A listing is a name's owner. For a Secret, that is whatever produces it.
type listing struct {
	owner     *Subject
	namespace string
}

type place struct {
	cluster   Cluster
	namespace string
}

const (
	shortList = 8
	// anywhere is no valid namespace, and no valid ProviderConfig name.
	anywhere = "**"
)

func (d *directory) add(name, namespace string, owner *Subject) {
	if d.byName == nil {
		d.byName = map[string][]listing{}
	}
	l := listing{owner, namespace}
	if known := d.byName[name]; len(known) == 0 || known[len(known)-1] != l {
		d.byName[name] = append(known, l)
	}
}

func (d *directory) has(name string) bool { return len(d.byName[name]) > 0 }

// moved must be called once subjects have changed clusters.
func (d *directory) moved() { d.places = nil }

// nearest returns the owners of a name that are nearest to a place, among those
// that accept takes. An empty namespace matches any.
func (d *directory) nearest(from Cluster, namespace, name string, accept func(*Subject) bool) []*Subject {
	var found Best[*Subject]
	for _, l := range d.around(from, namespace, name) {
		if score := Nearness(from, namespace, l.owner.Cluster, l.namespace); score >= max(found.Score, 1) && accept(l.owner) {
			found.Offer(l.owner, score)
		}
	}
	return found.Items
}

// around returns at least the listings that have any nearness.
func (d *directory) around(from Cluster, namespace, name string) []listing {
	if all := d.byName[name]; len(all) <= shortList {
		return all
	}
	clusters := []Cluster{from}
	switch {
	case from.IsLocal():
		clusters = append(clusters, Cluster{config: anywhere})
	case from.config != "":
		clusters = append(clusters, Cluster{})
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
		clusters := []Cluster{l.owner.Cluster}
		if l.owner.Cluster.config != "" {
			clusters = append(clusters, Cluster{config: anywhere})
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

// Best keeps the items with the highest score above zero.
type Best[T any] struct {
	Items []T
	Score int
}

// Offer adds an item, if none so far has a higher score.
func (b *Best[T]) Offer(item T, score int) {
	if score > b.Score {
		b.Items, b.Score = nil, score
	}
	if score == b.Score && score > 0 {
		b.Items = append(b.Items, item)
	}
}

// PreferStaying leaves out what is leaving, where a staying user has a staying choice.
func PreferStaying(user *Subject, choices []*Subject) []*Subject {
	leaving := func(s *Subject) bool { return s.Resource.Leaving }
	if leaving(user) || !slices.ContainsFunc(choices, leaving) {
		return choices
	}
	if staying := slices.DeleteFunc(slices.Clone(choices), leaving); len(staying) > 0 {
		return staying
	}
	return choices
}

// Where returns the subjects that pass a test.
func Where(subjects []*Subject, test func(*Subject) bool) []*Subject {
	var found []*Subject
	for _, s := range subjects {
		if test(s) {
			found = append(found, s)
		}
	}
	return found
}
