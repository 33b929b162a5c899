package expedite

import (
	"maps"
	"slices"
	"sync"
	"time"

	"google.golang.org/protobuf/types/known/structpb"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

func usageTypes() []usage.Type { return []usage.Type{usage.Legacy, usage.Cluster, usage.Namespaced} }

func resourceOf(t usage.Type) schema.GroupVersionResource {
	gv := schema.FromAPIVersionAndKind(t.APIVersion(), t.Kind()).GroupVersion()
	if t == usage.Cluster {
		return gv.WithResource("clusterusages")
	}
	return gv.WithResource("usages")
}

// A record is the little that is kept of a Usage, whoever wrote it. It does not
// change once it is stored.
type record struct {
	api             usage.Type
	namespace, name string
	uid             types.UID
	of, by          object.Ref
	ours, touched   bool
	// detached is the first sign of a teardown: the garbage collector takes a
	// deleted XR off the owners of a Usage whose using resource is still there.
	detached bool
	// deleted is when its deletion was first seen, by our clock.
	deleted time.Time
}

func newRecord(t usage.Type, u *unstructured.Unstructured) (*record, error) {
	u.SetManagedFields(nil)
	body, err := structpb.NewStruct(u.Object)
	if err != nil {
		return nil, err
	}
	view := usage.Read(body.GetFields(), t, u.GetNamespace())
	r := &record{
		api: t, namespace: u.GetNamespace(), name: u.GetName(), uid: u.GetUID(),
		of: view.Of, by: view.User(), ours: view.Ours,
		touched:  view.Body.Annotation(AnnotationUserGone) != "",
		detached: metav1.GetControllerOfNoCopy(u) == nil,
	}
	if view.Body.Terminating() {
		r.deleted = time.Now()
	}
	return r, nil
}

func (r *record) deleting() bool { return !r.deleted.IsZero() }

func (r *record) self() target {
	return target{Ref: object.NewRef(r.api.APIVersion(), r.api.Kind(), r.namespace, r.name), resource: resourceOf(r.api)}
}

// sight says how much is known of the Usages that exist. A lower one is worse.
type sight int

const (
	// stale means that a watch is broken, so Usages may have come or gone.
	stale sight = iota
	// partial means that we have no right to see some.
	partial
	complete
)

// A change is how a Usage came to our notice.
type change int

const (
	listed change = iota
	updated
	removed
)

// usages indexes every Usage in the cluster by both of its ends.
type usages struct {
	mu             sync.RWMutex
	all            map[types.UID]*record
	ofEnds, byEnds endIndex
	sights         map[usage.Type]sight
}

// An endIndex is keyed without the namespace: see endIndex.find.
type endIndex map[object.ID][]*record

func newUsages() *usages {
	return &usages{all: map[types.UID]*record{}, ofEnds: endIndex{}, byEnds: endIndex{}, sights: map[usage.Type]sight{}}
}

// put stores a Usage, and says whether anything that is kept of it has changed.
func (s *usages) put(r *record) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.all[r.uid]; old != nil {
		if old.deleting() {
			r.deleted = old.deleted
		}
		if *old == *r {
			return false
		}
		s.unindex(old)
	}
	s.all[r.uid] = r
	s.ofEnds.add(r.of.ID, r)
	s.byEnds.add(r.by.ID, r)
	return true
}

func (s *usages) remove(uid types.UID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.all[uid]; old != nil {
		s.unindex(old)
	}
}

func (s *usages) unindex(r *record) {
	delete(s.all, r.uid)
	s.ofEnds.remove(r.of.ID, r)
	s.byEnds.remove(r.by.ID, r)
}

// missing returns the stored Usages of a type that are not among some UIDs.
func (s *usages) missing(t usage.Type, present map[types.UID]bool) []*record {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.DeleteFunc(slices.Collect(maps.Values(s.all)), func(r *record) bool { return r.api != t || present[r.uid] })
}

func (s *usages) setSight(t usage.Type, to sight) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sights[t] = to
}

func (s *usages) sight() sight {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.worstSight()
}

func (s *usages) worstSight() sight {
	worst := complete
	for _, t := range usageTypes() {
		worst = min(worst, s.sights[t])
	}
	return worst
}

// of returns the Usages of a resource, and how far that can be trusted.
func (s *usages) of(id object.ID) ([]*record, sight) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.ofEnds.find(id, func(r *record) string { return r.of.Namespace }), s.worstSight()
}

func (s *usages) by(id object.ID) []*record {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.byEnds.find(id, func(r *record) string { return r.by.Namespace })
}

func (s *usages) anyBy(id object.ID, match func(*record) bool) bool {
	return slices.ContainsFunc(s.by(id), match)
}

// find matches wherever either side has no namespace. A Usage in team-a of a
// cluster-scoped Database thus counts even without its `namespace: ""`, although
// Crossplane's webhook overlooks it.
func (x endIndex) find(id object.ID, namespace func(*record) string) []*record {
	var found []*record
	for _, r := range x[id.In("")] {
		if ns := namespace(r); ns == id.Namespace || ns == "" || id.Namespace == "" {
			found = append(found, r)
		}
	}
	return found
}

func (x endIndex) add(id object.ID, r *record) {
	if id.Name != "" {
		x[id.In("")] = append(x[id.In("")], r)
	}
}

func (x endIndex) remove(id object.ID, r *record) {
	id = id.In("")
	if x[id] = slices.DeleteFunc(x[id], func(other *record) bool { return other == r }); len(x[id]) == 0 {
		delete(x, id)
	}
}
