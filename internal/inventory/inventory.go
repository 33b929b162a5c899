// Package inventory gives one read-only view of each resource that concerns an
// XR: desired, observed or fetched.
package inventory

import (
	"maps"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// MaxResources is the most resources that an XR may have. Composed XRs are opened only while they fit too.
const MaxResources = 20000

// An Entry is what a request holds under one composition resource name.
type Entry struct {
	Key               string
	Desired, Observed object.Object
	ConnectionDetails map[string][]byte
	// DesiredSize is the bytes that the entry adds to desired state. Only a Source with a Capacity needs it.
	DesiredSize int
}

// ObservedSize returns the bytes that the entry adds to observed state.
func (e Entry) ObservedSize() int {
	size := len(e.Key) + e.Observed.Size()
	for name, detail := range e.ConnectionDetails {
		size += len(name) + len(detail)
	}
	return size
}

// A Platform is what is known of the Crossplane that runs the function.
type Platform struct {
	// V1 and V2 are both false where the request does not tell.
	V1, V2 bool
	// NamesInAdvance is set where a resource's generated name can be computed.
	NamesInAdvance bool
}

// Capacity is what the transport allows, in bytes. Files have none, and so no limit.
type Capacity struct {
	// Request is the most that this function can receive, and Response the most that Crossplane can.
	Request, Response int
	// Passed is what earlier steps pass on beside resources: the context and the desired XR.
	Passed int
}

// A Source is what an inventory is made from.
type Source struct {
	XR       object.Object
	Entries  []Entry
	Platform Platform
	Capacity Capacity
	Fetcher  Fetcher
}

// A Move is a change of key. Crossplane would delete the live object along with the old key.
type Move struct {
	From string
	// Desired is the body under the new key.
	Desired object.Object
	// Resource is nil for a Usage.
	Resource *Resource
}

// An Inventory is the resources and Usages of one XR.
type Inventory struct {
	XR       object.ID
	Platform Platform
	Capacity Capacity
	// Deleting is set where the XR itself is being deleted, so that everything is leaving.
	Deleting bool
	// Incomplete is set once anything was asked for that has not been fetched yet.
	Incomplete bool

	// Resources are in a fixed order.
	Resources []*Resource
	Usages    []*Usage
	// InnerUsages are those that the authors of composed XRs wrote.
	InnerUsages []*Usage

	// Moves has the staying resources and Usages that are still observed under another key.
	Moves []Move
	// Withdrawn has the desired keys that do not count as desired: our own
	// Usages from an earlier step, and everything once the XR is being deleted.
	Withdrawn []string
	// Abandoned resources lost their key to another kind, and Crossplane leaves them alone.
	Abandoned []*Resource
	// DoubtfulNamespaces may not exist: Crossplane has tried to apply to them, and observes nothing there.
	DoubtfulNamespaces map[string]bool

	xr      object.Object
	entries []Entry
	byID    map[object.ID]*Resource
}

// Observed returns the XR.
func (inv *Inventory) Observed() object.Object { return inv.xr }

// Entries returns what the request holds, sorted by key.
func (inv *Inventory) Entries() []Entry { return inv.entries }

// Find returns the resource with an ID, or nil. A kind has only one scope, so a
// cluster-scoped resource is found whatever the ID's namespace.
func (inv *Inventory) Find(id object.ID) *Resource {
	if r := inv.byID[id]; r != nil || id.Namespace == "" {
		return r
	}
	return inv.byID[id.In("")]
}

// Changes says whether a resource is desired with another body than the XR last applied. Metadata does not count.
func (inv *Inventory) Changes(r *Resource) bool {
	applied, _ := r.Observed.AppliedBy(inv.XR)
	desired := maps.Clone(r.Desired)
	for _, key := range []string{"apiVersion", "metadata", "status"} {
		delete(applied, key)
		delete(desired, key)
	}
	return !r.Observed.Contains(desired) || !desired.Contains(applied)
}
