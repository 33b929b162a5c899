// Package live reads XRs from a cluster by following their references, so that
// nobody has to list their kinds. It only reads, and of a Secret only the metadata.
package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/kube"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// ErrNotFound means that a target does not exist, and that nothing is left of it.
var ErrNotFound = errors.New("not found")

// Flags say where to read. Embed them in a command.
type Flags struct {
	kube.Flags `embed:""`

	Namespace string `help:"Namespace of the XR or claim. With a kind, the default is the context's." placeholder:"NAME" short:"n"`
}

// Connect finds the cluster, and the kinds that it serves.
func (f Flags) Connect(ctx context.Context) (*Cluster, error) {
	clients, err := f.Flags.Connect()
	if err != nil {
		return nil, err
	}
	return Discover(ctx, clients)
}

// Read reads the XRs and claims that a user means by [KIND/][NAMESPACE/]NAME, or all where that is empty.
func Read(ctx context.Context, f Flags, typed string) (*Result, error) {
	c, err := f.Connect(ctx)
	if err != nil {
		return nil, err
	}
	t, err := c.parse(typed, f.Namespace, c.Namespace)
	if err != nil {
		return nil, err
	}
	return c.Read(ctx, t)
}

// A Result is what has been read.
type Result struct {
	// Objects has the members, and what bears on them: their Usages and the
	// ends of those, their owners, Compositions and revisions, and Functions.
	Objects []object.Object
	// Roots are the XRs and claims that were asked for. There are none where only their resources are left.
	Roots []object.Object
	// Members has the roots and all that they compose, at any depth, or that is left of them.
	Members map[object.ID]bool

	// Unread is what something refers to, and could not be read.
	Unread []Unread
	// Unseen has the members among that.
	Unseen []object.Ref
	// Unswept has the kinds that could not be searched for what no XR lists.
	Unswept []Unread
	// UsagesUnread is set where Objects may lack a Usage.
	UsagesUnread bool

	unreadable map[object.ID]object.Ref
}

// Unreadable says whether something refers to an object that could not be read, and so may exist.
func (r *Result) Unreadable(id object.ID) bool {
	return r.unreadable[id].Complete() || r.unreadable[id.In("")].Complete()
}

// Select returns the XRs that were asked for, from a snapshot of Objects.
func (r *Result) Select(s *snapshot.Snapshot) []*snapshot.XR {
	// A snapshot with no composed resources takes whatever it has for them, even a claim and its XR.
	composed := func(it *snapshot.Item) bool {
		return r.Members[it.ID] && (it.XR.Name != "" || it.Body.Annotation(object.AnnotationKey) != "")
	}
	return slices.DeleteFunc(slices.Clone(s.XRs), func(x *snapshot.XR) bool {
		if x.Item != nil {
			return !r.Members[x.Item.ID]
		}
		return !slices.ContainsFunc(x.Resources, composed)
	})
}

// Read reads a target. What it cannot read beyond the target itself is in the Result, and is no error.
func (c *Cluster) Read(ctx context.Context, t Target) (*Result, error) {
	w := c.newWalk(t.Name)
	roots, err := w.findRoots(ctx, t)
	if err != nil {
		return nil, err
	}
	if len(roots) == 1 {
		w.selector = under(c.RootName(roots[0]))
	}
	remember(w.answers, roots)
	for _, root := range roots {
		w.follow(root.Ref(), member)
	}
	w.run(ctx)

	r := &Result{Roots: roots}
	if byLabel := t.Name == "" || len(roots) == 0 || slices.ContainsFunc(roots, object.Object.Terminating); byLabel || t.Search {
		r.Unswept = w.followLeftovers(ctx, t, byLabel)
	}
	if err := w.finish(ctx, r); err != nil {
		return nil, err
	}
	if len(r.Members) == 0 {
		return nil, notFoundError{t, slices.Concat(r.Unread, r.Unswept)}
	}
	return r, nil
}

// Reread reads members that are known already, without searching for others. The Result has no Roots.
func (c *Cluster) Reread(ctx context.Context, members []object.Ref, root string) (*Result, error) {
	w, r := c.newWalk(root), &Result{}
	for _, ref := range members {
		w.follow(ref, member)
	}
	w.run(ctx)
	return r, w.finish(ctx, r)
}

// RootName returns the value of crossplane.io/composite on all that an XR or a claim leads to.
func (c *Cluster) RootName(root object.Object) string {
	if !c.isXR(root.Ref().GroupKind) {
		return BoundXR(root).Name
	}
	return cmp.Or(root.Label(object.LabelComposite), root.Ref().Name)
}

func (w *walk) findRoots(ctx context.Context, t Target) ([]object.Object, error) {
	if t.Kind != nil {
		a := w.cluster.get(ctx, t.Kind.Ref(t.Namespace, t.Name), whole)
		switch {
		case kerrors.IsForbidden(a.Err):
			return nil, fmt.Errorf("you may not read the %s: %w", t, a.Err)
		case a.Err != nil:
			return nil, fmt.Errorf("cannot read the %s: %w", t, a.Err)
		case a.Body == nil:
			return nil, nil
		}
		return []object.Object{a.Body}, nil
	}
	all := w.cluster.kindsWhere((*Kind).isRoot)
	if len(all) == 0 {
		return nil, errNoXRDs
	}
	var queries []query
	for _, k := range all {
		q := query{endpoint: w.cluster.endpoint(k, "", t.Namespace, whole)}
		if t.Name != "" {
			q.options = metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector("metadata.name", t.Name).String()}
		}
		if t.Namespace == "" {
			q.orIn = []string{w.cluster.Namespace}
		}
		if k.Namespaced || t.Namespace == "" {
			queries = append(queries, q)
		}
	}
	return listAll(ctx, queries, w.unlisted), nil
}

// followMachinery adds the Compositions that a gone XR may have had, and the Functions, by which a step is recognised.
func (w *walk) followMachinery(ctx context.Context) {
	gone := map[object.GroupKind]bool{}
	for id, r := range w.roles {
		if controller := w.controllerOf(w.answers[id].Body); r == member && controller.Complete() && w.answers[controller.ID].Absent() {
			gone[controller.GroupKind] = true
		}
	}
	add := func(group, kind string, failed failures, keep func(object.Object) bool) {
		k := w.cluster.kinds[object.GroupKind{Group: group, Kind: kind}]
		if k == nil {
			return
		}
		for _, body := range listAll(ctx, []query{{endpoint: w.cluster.endpoint(k, "", "", whole)}}, failed) {
			if id := body.Ref().ID; keep(body) {
				w.answers[id], w.roles[id] = Answer{Body: body}, max(w.roles[id], neighbour)
			}
		}
	}
	if len(gone) > 0 {
		add(machineryGroup, "Composition", w.unlisted, func(c object.Object) bool { return gone[c.Object("spec", "compositeTypeRef").Referent("").GroupKind] })
	}
	// A step is also known by its input and by its function's name, so nothing is missing without these.
	add("pkg.crossplane.io", "Function", failures{}, func(object.Object) bool { return true })
}

// finish adds what has been read to a Result.
func (w *walk) finish(ctx context.Context, r *Result) error {
	if w.followMachinery(ctx); ctx.Err() != nil {
		return context.Cause(ctx)
	}
	r.Members = map[object.ID]bool{}
	for _, id := range slices.SortedFunc(maps.Keys(w.roles), compare) {
		a := w.answers[id]
		if a.Body != nil {
			r.Objects = append(r.Objects, a.Body)
		}
		if w.roles[id] != member || a.Absent() {
			continue
		}
		if r.Members[id] = true; a.Err != nil {
			r.Unseen = append(r.Unseen, w.unseen[id])
		}
	}
	r.UsagesUnread, r.unreadable = w.usages.incomplete, w.unseen
	r.Unread = slices.Concat(w.ungot.unread("get"), w.unlisted.unread("list"))
	return nil
}

func compare(a, b object.ID) int {
	return cmp.Or(strings.Compare(a.Group, b.Group), strings.Compare(a.Kind, b.Kind), strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
}

// A notFoundError is ErrNotFound only where everything could be searched.
type notFoundError struct {
	target Target
	unread []Unread
}

func (e notFoundError) Error() string {
	if len(e.unread) == 0 {
		return fmt.Sprintf("the cluster has no %s, and nothing is left of one", e.target)
	}
	return fmt.Sprintf("found no %s, and nothing left of one among what could be read. %s", e.target, e.unread[0])
}

func (e notFoundError) Is(target error) bool { return target == ErrNotFound && len(e.unread) == 0 }
