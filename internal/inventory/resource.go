package inventory

import (
	"cmp"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// A Place says how a resource belongs to the XR.
type Place int

// Places.
const (
	// Composed resources are in the XR's desired or observed state.
	Composed Place = iota
	// Nested resources are composed by a composed XR.
	Nested
	// Dropped resources have gone out of sight, but still exist and use something.
	Dropped
	// Outside resources belong to another XR, or to none.
	Outside
)

// A Pin is why a resource may outlive the XR. Crossplane would wait for it for
// ever, so such a resource is never the by of a Usage.
type Pin int

// Pins.
const (
	Unpinned Pin = iota
	// Remade resources come back when they are deleted, as a default ServiceAccount does.
	Remade
	// CoOwned resources have an owner beyond the XR, for which the garbage collector keeps them.
	CoOwned
	// Foreign resources are desired by the XR, but controlled by something else. Nor are they ever an of.
	Foreign
)

// A View says how much of a composed XR is known.
type View int

// Views.
const (
	Whole View = iota
	// Failing XRs may list kinds that are not served, and asking for one would fail this XR too.
	Failing
	// TooDeep XRs lie at MaxNesting.
	TooDeep
	// TooLarge XRs have more children than would fit in a request.
	TooLarge
)

// An Owner is a resource that another names in its ownerReferences, beside its XR.
type Owner struct {
	*Resource

	// Waits is set where the owner, deleted in the foreground, stays until what it owns is gone.
	Waits bool
}

// A Resource is anything that can use, or be used by, another. Usages are not.
type Resource struct {
	// Ref has no name until the name is known.
	object.Ref

	// Index is the resource's position in Inventory.Resources.
	Index int
	// Key is the composition resource name; "parent/child" for a nested
	// resource, and "Kind/name" for an outside one.
	Key string
	// FormerKey is the key under which the resource is observed, where it is now desired under another.
	FormerKey string
	Place     Place
	// Desired is nil where no earlier step desires it; Observed, where it has not been seen.
	Desired, Observed object.Object
	ConnectionDetails map[string][]byte

	// Leaving resources exist, but are no longer wanted.
	Leaving bool
	// Terminating resources are being deleted, whether wanted or not.
	Terminating bool
	// Evicted resources belong to another XR, which is trying to delete them.
	Evicted bool
	// Released resources are named, or lie in a composed XR that is named, in the release annotation.
	Released bool

	Owners []Owner
	Pin    Pin
	// PinnedBy is the owner that makes the resource CoOwned or Foreign.
	PinnedBy object.Ref

	Parent   *Resource
	Children []*Resource
	// OrdersItself is set on a composed XR that has Usages from this function.
	OrdersItself bool
	View         View
	// Partial is set on a composed XR whose Usages may be for children that are out of sight.
	Partial bool
}

// Exists says whether the resource is in the cluster.
func (r *Resource) Exists() bool { return r.Observed != nil || r.Place == Outside }

// Written returns the resource as its author wrote it, or else as observed.
func (r *Resource) Written() object.Object {
	if r.Desired != nil {
		return r.Desired
	}
	return r.Observed
}

// Top returns the composed XR that contains the resource, or the resource itself.
func (r *Resource) Top() *Resource {
	for r.Parent != nil {
		r = r.Parent
	}
	return r
}

// Removed returns the outermost of a leaving resource and the leaving XRs that contain it: the one that is deleted.
func (r *Resource) Removed() *Resource {
	for r.Parent != nil && r.Parent.Leaving {
		r = r.Parent
	}
	return r
}

// Leaves returns what a composed XR contains at the deepest level, or the resource itself.
func (r *Resource) Leaves() []*Resource {
	if len(r.Children) == 0 {
		return []*Resource{r}
	}
	var leaves []*Resource
	for _, c := range r.Children {
		leaves = append(leaves, c.Leaves()...)
	}
	return leaves
}

// ByName orders resources by their identity, and only those that have no name yet by their keys.
func ByName(a, b *Resource) int {
	return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.Kind, b.Kind), strings.Compare(a.Group, b.Group), strings.Compare(a.Namespace, b.Namespace), a.Index-b.Index)
}

// String names the resource for people.
func (r *Resource) String() string {
	if r.Key == "" {
		return text.Quote(r.Kind + "/" + r.Name)
	}
	return text.Quote(r.Key)
}
