package inventory

import (
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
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

// A Resource is anything that can use, or be used by, another. Usages are not.
type Resource struct {
	// Ref has no name until the name is known.
	object.Ref

	// Index is the resource's position in Inventory.Resources.
	Index int
	// Key is the composition resource name; "parent/child" for a nested
	// resource, and "Kind/name" for an outside one.
	Key   string
	Place Place
	// Desired is nil where no earlier step desires it; Observed, where it has not been seen.
	Desired, Observed object.Object
	ConnectionDetails map[string][]byte

	// Leaving resources exist, but are no longer wanted.
	Leaving bool
	// Terminating resources are being deleted, whether wanted or not.
	Terminating bool
	// Evicted resources belong to another XR, which is trying to delete them.
	Evicted bool

	Parent   *Resource
	Children []*Resource
	// OrdersItself is set on a composed XR that has Usages from this function.
	OrdersItself bool
	// Partial is set on a composed XR that is failing, so that some of what it
	// contains could not be fetched safely.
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

// String names the resource for people.
func (r *Resource) String() string {
	if r.Key == "" {
		return text.Quote(r.Kind + "/" + r.Name)
	}
	return text.Quote(r.Key)
}

// A Usage is a Usage that the XR composes, with its ends looked up.
type Usage struct {
	// Usage is the observed Usage, or else the desired one.
	usage.Usage

	Key      string
	Observed bool
	// Staying Usages are desired by an earlier step. Ours never are.
	Staying bool
	// Abandoned is set where the user exists, but nothing is going to delete it.
	Abandoned bool
	// User and Used are nil where that end is gone, out of sight or outside.
	User, Used *Resource
}

// Blocks says whether the Usage refuses deletes of Used. One that names the
// wrong scope does not.
func (u *Usage) Blocks() bool { return u.Used != nil && u.Used.Namespace == u.Of.Namespace }

// InEffect says whether the Usage refuses deletes now, and will go on doing so.
func (u *Usage) InEffect() bool {
	if u.Body.Terminating() {
		// It waits for its user only while it has this label.
		return u.Body.Label(object.LabelComposite) != ""
	}
	return u.Ready() && !u.Lapsed()
}

// Lapsed says whether the Usage has lost the label without which it blocks
// nothing, though it stays ready. What it protects was created anew, or
// Crossplane took the label off when another Usage went.
func (u *Usage) Lapsed() bool {
	return u.Unmarked() && u.HasLabelled()
}

// Unmarked says whether what the Usage protects exists without the in-use label.
func (u *Usage) Unmarked() bool {
	return u.Used != nil && u.Used.Observed != nil && u.Used.Observed.Label(object.LabelInUse) == ""
}

// IsRecord says whether the Usage is the only sure trace of its edge: its user
// is on its way out, or one end is in a composed XR that cannot be seen whole.
func (u *Usage) IsRecord() bool {
	if u.Staying || u.User == nil || !u.User.Exists() {
		return false
	}
	return u.User.Leaving || u.User.Top().Partial || (u.Used != nil && u.Used.Top().Partial)
}
