package evidence

import (
	"iter"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

type subjects = []*index.Subject

// A use says that each of some subjects uses each of some others. It is what
// a finder returns, and becomes edges only where it prevents a harm.
type use struct {
	by, of subjects
	need   Need
	// why may have {by} and {of}, for the kinds of the two.
	why string
	// field proves the use, or else path does.
	field *object.Field
	path  string

	keep keeping
	// presumed is set where the use is only likely, though its kind of evidence is firm.
	presumed bool
	// guess is set where the use gives way to all other evidence.
	guess bool
	// connects is set where the user logs in to the server behind what it uses.
	connects bool

	evidence v1beta1.Feature
}

// keeping says when a use is worth a Usage.
type keeping int

const (
	// byRule is as the three rules of keepNeeded have it.
	byRule keeping = iota
	// always is for what a resource cannot be deleted without, plain or not. Its user has clean-up.
	always
	// forWrapper is for what the Object around a plain manifest cannot be deleted without.
	forWrapper
	// whileNeeded is for what a resource needs only to go on working.
	whileNeeded
)

func (u *use) proof() string {
	if u.field != nil {
		return u.field.Path()
	}
	return u.path
}

// A result is what one finder has found.
type result struct {
	uses []use
	// orders are those that other controllers keep.
	orders []Edge
	gaps   []Gap
	leads  []lead
	size   int
}

func (r *result) add(u use) {
	if len(u.by) > 0 && len(u.of) > 0 {
		r.uses, r.size = append(r.uses, u), r.size+len(u.of)
	}
}

// users yields the subjects that may use something, until the finder has found more than can be used.
func (r *result) users(ix *index.Index) iter.Seq[*index.Subject] {
	return func(yield func(*index.Subject) bool) {
		for s := range ix.Users() {
			if r.size > MaxEdges {
				r.gaps = append(r.gaps, tooManyEdges(s.Resource))
				return
			}
			if !yield(s) {
				return
			}
		}
	}
}

// order records that a controller lets one subject go only after another.
func (r *result) order(first, then *index.Subject, proof string, observed bool) {
	if first.Resource != then.Resource {
		r.orders = append(r.orders, Edge{By: first.Resource, Of: then.Resource, Evidence: kindControllers, Strength: Inherent, Field: proof, Observed: observed})
	}
}

// grouped keeps lists under keys, in the order in which the keys first came.
type grouped[K comparable, V any] struct {
	keys  []K
	lists map[K][]V
}

func (g *grouped[K, V]) add(key K, values ...V) {
	if g.lists == nil {
		g.lists = map[K][]V{}
	}
	list, known := g.lists[key]
	if !known {
		g.keys = append(g.keys, key)
	}
	g.lists[key] = append(list, values...)
}

func (g *grouped[K, V]) all() iter.Seq2[K, []V] {
	return func(yield func(K, []V) bool) {
		for _, key := range g.keys {
			if !yield(key, g.lists[key]) {
				return
			}
		}
	}
}

// distinct returns a list without its repeats.
func distinct[T comparable](list []T) []T {
	if len(list) < 2 {
		return list
	}
	seen, out := make(map[T]bool, len(list)), make([]T, 0, len(list))
	for _, item := range list {
		if !seen[item] {
			seen[item], out = true, append(out, item)
		}
	}
	return out
}
