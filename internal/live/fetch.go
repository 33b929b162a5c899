package live

import (
	"context"
	"maps"
	"slices"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/functiondeletionorder/function-deletion-order/internal/kube"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// maxGets is how many objects of one kind are asked for by name. For more, one list is quicker.
const maxGets = 8

// An Answer is what the cluster says of one object.
type Answer struct {
	// Body is nil where the object does not exist, and where Err says why that is unknown.
	Body object.Object
	Err  error
}

// Absent says whether the object is known not to exist.
func (a Answer) Absent() bool { return a.Body == nil && a.Err == nil }

// Forbidden says whether the user lacks the right to know.
func (a Answer) Forbidden() bool { return kerrors.IsForbidden(a.Err) }

// Poll returns the metadata of some objects, most of which are labelled as part of one root XR.
func (c *Cluster) Poll(ctx context.Context, refs []object.Ref, root string) map[object.ID]Answer {
	answers := map[object.ID]Answer{}
	c.fetch(ctx, answers, refs, under(root), metadataOnly)
	return answers
}

// under returns the label selector for what a root XR composes at any depth, or for what any XR does.
func under(root string) string { return labelSelector(object.LabelComposite, root) }

// labelSelector selects by a label's value, or by the label alone where no label could have that value.
func labelSelector(label, value string) string {
	selector, err := labels.ValidatedSelectorFromSet(labels.Set{label: value})
	if value == "" || err != nil {
		return label
	}
	return selector.String()
}

// fetch adds an answer for each object that has none. A list only saves
// requests: what it lacks, or all where it is refused, is asked for by name.
func (c *Cluster) fetch(ctx context.Context, answers map[object.ID]Answer, refs []object.Ref, selector string, e extent) {
	answered := func(ref object.Ref) bool { _, ok := answers[ref.ID]; return ok }
	unique := map[object.ID]object.Ref{}
	for _, ref := range slices.Backward(refs) {
		if !answered(ref) {
			unique[ref.ID] = ref
		}
	}
	refs = slices.Collect(maps.Values(unique))

	for _, found := range inParallel(c.worthListing(refs, e), func(p endpoint) []object.Object {
		found, _ := p.list(ctx, metav1.ListOptions{LabelSelector: selector}, nil)
		return found
	}) {
		remember(answers, found)
	}

	refs = slices.DeleteFunc(refs, answered)
	var unserved []object.Ref
	for i, a := range inParallel(refs, func(ref object.Ref) Answer { return c.get(ctx, ref, e) }) {
		if answers[refs[i].ID] = a; kerrors.IsNotFound(a.Err) {
			unserved = append(unserved, refs[i])
		}
	}
	// The kind has gone since discovery, as when an XR composes a CRD, or perhaps only this version has.
	if len(unserved) > 0 && c.discover(ctx) == nil {
		for i, a := range inParallel(unserved, func(ref object.Ref) Answer { return c.get(ctx, ref, e) }) {
			answers[unserved[i].ID] = a
		}
	}
}

// remember keeps the first answer for each object, so that one reading sees each only one way.
func remember(answers map[object.ID]Answer, found []object.Object) {
	for _, body := range found {
		id := body.Ref().ID
		if _, known := answers[id]; !known {
			answers[id] = Answer{Body: body}
		}
	}
}

func (c *Cluster) worthListing(refs []object.Ref, e extent) []endpoint {
	byKind := map[endpoint][]object.Ref{}
	for _, ref := range refs {
		if k := c.kinds[ref.GroupKind]; k != nil {
			p := c.endpoint(k, ref.APIVersion, "", e)
			byKind[p] = append(byKind[p], ref)
		}
	}
	var lists []endpoint
	for p, refs := range byKind {
		if len(refs) <= maxGets {
			continue
		}
		if !slices.ContainsFunc(refs, func(ref object.Ref) bool { return ref.Namespace != refs[0].Namespace }) {
			p.namespace = refs[0].Namespace
		}
		lists = append(lists, p)
	}
	return lists
}

func (c *Cluster) get(ctx context.Context, ref object.Ref, e extent) Answer {
	k := c.kinds[ref.GroupKind]
	if k == nil {
		return Answer{Err: c.undiscovered[ref.Group]}
	}
	if k.Namespaced && ref.Namespace == "" {
		// No object has such a name. A cluster-scoped Usage of a namespaced kind gives one.
		return Answer{}
	}
	body, err := c.endpoint(k, ref.APIVersion, ref.Namespace, e).get(ctx, ref.Name)
	if kube.IsGone(err, ref.Name) {
		return Answer{}
	}
	return Answer{Body: body, Err: err}
}
