// Package inventory gives one read-only view of each resource that concerns an
// XR: desired, observed or fetched.
package inventory

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// MaxResources is the most resources that an XR may have. Composed XRs are opened only while they fit too.
const MaxResources = 20000

// An Entry is what a request holds under one composition resource name.
type Entry struct {
	Key               string
	Desired, Observed object.Object
	ConnectionDetails map[string][]byte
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
	config  config.Config
	fetcher Fetcher
	byID    map[object.ID]*Resource
}

// Build makes the inventory of a request. It sorts the source's entries.
func Build(src Source, cfg config.Config) (*Inventory, error) {
	inv := &Inventory{
		XR:       src.XR.Ref().ID,
		Platform: src.Platform,
		Deleting: src.XR.Terminating(),
		Capacity: src.Capacity,
		xr:       src.XR,
		entries:  src.Entries,
		config:   cfg,
		fetcher:  src.Fetcher,
		byID:     make(map[object.ID]*Resource, len(src.Entries)/2),
	}
	slices.SortFunc(src.Entries, func(a, b Entry) int { return strings.Compare(a.Key, b.Key) })

	// What is desired comes first, since it decides what is leaving.
	var undesired []Entry
	for _, e := range src.Entries {
		if rest, ok := inv.addDesired(e); ok {
			undesired = append(undesired, rest)
		}
	}
	inv.addUndesired(undesired)
	if len(inv.Resources) > MaxResources {
		return nil, errors.Errorf("the XR has more than the limit of %d resources: split it", MaxResources)
	}
	if cfg.Enabled(v1beta1.FeatureNested) {
		inv.addNested()
	}
	inv.findUnapplied()
	inv.linkUsages()
	inv.linkOwners()
	return inv, nil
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

func (inv *Inventory) entry(key string) (Entry, bool) {
	i, ok := slices.BinarySearchFunc(inv.entries, key, func(e Entry, key string) int { return strings.Compare(e.Key, key) })
	if !ok {
		return Entry{}, false
	}
	return inv.entries[i], true
}

func (inv *Inventory) add(r *Resource) *Resource {
	r.Index = len(inv.Resources)
	r.Terminating = r.Observed.Terminating()
	r.Released = inv.config.Released(r.Key) || r.Top().Released
	inv.Resources = append(inv.Resources, r)
	if r.Name != "" {
		inv.byID[r.ID] = r
	}
	return r
}

// addDesired adds what an earlier step desires under a key. It returns the
// entry's observed resource, where that is not the desired one.
func (inv *Inventory) addDesired(e Entry) (Entry, bool) {
	ours := e.Desired.Label(usage.LabelFormat) != ""
	if e.Desired != nil && (ours || inv.Deleting) {
		inv.Withdrawn = append(inv.Withdrawn, e.Key)
	}
	if e.Desired == nil || ours {
		e.Desired = nil
		return e, e.Observed != nil
	}
	ref, seen := inv.identify(e), e.Observed.Ref()
	own := e
	if seen.GroupKind != ref.GroupKind {
		own.Observed, own.ConnectionDetails = nil, nil
	}
	switch t, isUsage := usage.TypeOf(ref.GroupKind); {
	case ref.APIVersion == "" || ref.Kind == "" || ref.ID == inv.XR:
	case inv.Deleting && own.Observed == nil:
	case isUsage:
		inv.addUsage(own, t, ref.Namespace)
	case inv.byID[ref.ID] != nil:
		// Two keys desire one resource.
		inv.byID[ref.ID].observe(own)
	default:
		inv.add(&Resource{Ref: ref, Key: e.Key, Desired: e.Desired, Observed: own.Observed, ConnectionDetails: own.ConnectionDetails, Leaving: inv.Deleting})
	}
	return e, e.Observed != nil && own.Observed == nil
}

// addUndesired adds observed resources that are not desired under their key.
func (inv *Inventory) addUndesired(entries []Entry) {
	// A user's Usage can change its key as any resource can.
	unobserved := map[object.ID]*Usage{}
	for _, u := range inv.Usages {
		if !u.Observed {
			unobserved[inv.identify(Entry{Key: u.Key, Desired: u.Body}).ID] = u
		}
	}
	for _, e := range entries {
		ref := e.Observed.Ref()
		keyReused := e.Desired != nil && !inv.Deleting
		e.Desired = nil
		switch t, isUsage := usage.TypeOf(ref.GroupKind); {
		case !ref.Complete() || ref.ID == inv.XR:
		case inv.byID[ref.ID] != nil:
			r := inv.byID[ref.ID]
			r.observe(e)
			if !keyReused && !r.Leaving {
				r.FormerKey, r.Released = e.Key, r.Released || inv.config.Released(e.Key)
				inv.Moves = append(inv.Moves, Move{From: e.Key, Desired: r.Desired, Resource: r})
			}
		case keyReused:
			inv.Abandoned = append(inv.Abandoned, &Resource{Ref: ref, Key: e.Key, Observed: e.Observed})
		case unobserved[ref.ID] != nil:
			inv.Moves = append(inv.Moves, Move{From: e.Key, Desired: unobserved[ref.ID].Body})
		case isUsage:
			inv.addUsage(e, t, ref.Namespace)
		default:
			inv.add(&Resource{Ref: ref, Key: e.Key, Observed: e.Observed, ConnectionDetails: e.ConnectionDetails, Leaving: true})
		}
	}
}

func (r *Resource) observe(e Entry) {
	if r.Observed == nil {
		r.Observed, r.ConnectionDetails, r.Terminating = e.Observed, e.ConnectionDetails, e.Observed.Terminating()
	}
}

// identify returns the identity that Crossplane will give a desired resource.
func (inv *Inventory) identify(e Entry) object.Ref {
	ref := e.Desired.Ref()
	if seen := e.Observed.Ref(); seen.Name != "" {
		ref.Name, ref.Namespace = seen.Name, seen.Namespace
	}
	if inv.XR.Namespace != "" {
		ref.Namespace = inv.XR.Namespace
	}
	if ref.Name == "" && inv.Platform.NamesInAdvance {
		ref.Name = inv.generatedName(e)
	}
	return ref
}

func (inv *Inventory) generatedName(e Entry) string {
	const maxPrefix = 63 - len("-0123456789ab")
	prefix := strings.TrimSuffix(e.Desired.String("metadata", "generateName"), "-")
	if prefix == "" {
		prefix = inv.xr.Label(object.LabelComposite)
	}
	if prefix == "" || inv.xr.UID() == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(inv.xr.UID() + e.Key))
	return prefix[:min(len(prefix), maxPrefix)] + "-" + hex.EncodeToString(sum[:6])
}
