package evidence

import (
	"cmp"
	"iter"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A scene is what every kind of evidence reads, and where it puts what it finds.
type scene struct {
	inv   *inventory.Inventory
	rules []v1beta1.Rule

	things []*thing
	// subjects has, by resource index, what each resource manages: an Object's manifest, or else itself.
	subjects []*thing
	names    directory
	flatten  object.Flattener
	words    vocabulary
	teardown []teardownStep

	// The kind of evidence now at work.
	kind kind
	rank int

	edges []Edge
	gaps  []Gap
	// reads are the reads of Secrets, for the evidence that builds on them.
	reads []secretRead

	expressions

	denials denials
	settled map[gapKey]bool

	cancelled func() error
	err       error
}

func newScene(cancelled func() error, inv *inventory.Inventory, rules []v1beta1.Rule) *scene {
	s := &scene{inv: inv, rules: rules, cancelled: cancelled, edges: make([]Edge, 0, len(inv.Resources)+8)}
	s.addThings()
	s.assignClusters()
	s.teardown = s.clusterAPIOrder()
	return s
}

func (s *scene) fail(err error) { s.err = cmp.Or(s.err, err) }

func (s *scene) stopped() bool {
	s.fail(s.cancelled())
	return s.err != nil
}

// each yields the things that may use something, until the work is stopped. A
// composed XR does not, since its children show what it really uses.
func (s *scene) each() iter.Seq[*thing] {
	return func(yield func(*thing) bool) {
		for _, t := range s.things {
			if s.stopped() || (len(t.resource.Children) == 0 && !yield(t)) {
				return
			}
		}
	}
}

// add records that one resource uses another, unless the user has denied it.
func (s *scene) add(by, of *inventory.Resource, field string) {
	if s.kind.strength < Firm || !s.ignored(by, of) {
		s.addEdge(Edge{By: by, Of: of, Strength: s.kind.strength, Field: field})
	}
}

func (s *scene) addAll(by *thing, of []*thing, f *object.Field) {
	if len(of) == 0 {
		return
	}
	path := f.Path()
	for _, t := range of {
		s.add(by.resource, t.resource, path)
	}
}

func (s *scene) addEdge(e Edge) {
	if len(s.edges) == MaxEdges {
		s.fail(errors.Errorf("%s finds more than the limit of %d edges: narrow the rules, disable that evidence, or split the XR", s.kind.name, MaxEdges))
		return
	}
	if e.By != e.Of {
		e.Evidence, e.Rank = s.kind.name, s.rank
		s.edges = append(s.edges, e)
	}
}
