package inventory

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// A Loader makes an inventory, and is the only thing that fetches. The stages get just the Inventory.
type Loader struct {
	*Inventory

	config  config.Config
	fetcher Fetcher
}

// Load makes the inventory of a request. It sorts the source's entries.
func Load(src Source, cfg config.Config) (*Loader, error) {
	inv := &Loader{config: cfg, fetcher: src.Fetcher}
	inv.Inventory = &Inventory{
		XR:       src.XR.Ref().ID,
		Platform: src.Platform,
		Deleting: src.XR.Terminating(),
		Capacity: src.Capacity,
		xr:       src.XR,
		entries:  src.Entries,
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

func (inv *Loader) entry(key string) (Entry, bool) {
	i, ok := slices.BinarySearchFunc(inv.entries, key, func(e Entry, key string) int { return strings.Compare(e.Key, key) })
	if !ok {
		return Entry{}, false
	}
	return inv.entries[i], true
}

func (inv *Loader) add(r *Resource) *Resource {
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
func (inv *Loader) addDesired(e Entry) (Entry, bool) {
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
func (inv *Loader) addUndesired(entries []Entry) {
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
func (inv *Loader) identify(e Entry) object.Ref {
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

func (inv *Loader) generatedName(e Entry) string {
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
