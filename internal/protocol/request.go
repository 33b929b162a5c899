package protocol

import (
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// A call is one request, and the requirements that answering it has raised.
type call struct {
	req      *fnv1.RunFunctionRequest
	platform inventory.Platform
	// showsV2 leaves out what only a fetch can tell, so that it is the same in every round.
	showsV2      bool
	requirements *fnv1.Requirements
	// desiredSize is the bytes of the resources that earlier steps desire.
	desiredSize int
}

// read returns the source of a request's inventory, and the call that fetches for it.
func read(req *fnv1.RunFunctionRequest) (inventory.Source, *call) {
	desired, observed := req.GetDesired().GetResources(), req.GetObserved().GetResources()
	entries := make([]inventory.Entry, 0, max(len(desired), len(observed)))
	for key, r := range observed {
		entries = append(entries, inventory.Entry{Key: key, Desired: body(desired[key]), Observed: body(r), ConnectionDetails: r.GetConnectionDetails()})
	}
	for key, r := range desired {
		if _, ok := observed[key]; !ok {
			entries = append(entries, inventory.Entry{Key: key, Desired: body(r)})
		}
	}

	c := &call{req: req}
	for i := range entries {
		if e := &entries[i]; e.Desired != nil {
			e.DesiredSize = len(e.Key) + resourceSize(desired[e.Key])
			c.desiredSize += e.DesiredSize
		}
	}
	xr := body(req.GetObserved().GetComposite())
	c.platform.NamesInAdvance = len(req.GetMeta().GetCapabilities()) > 0
	c.showsV2 = c.platform.NamesInAdvance || xr.Ref().Namespace != "" || xr.Object("spec", "crossplane") != nil || observesProtection(entries)
	c.platform.V2 = c.showsV2 || len(req.GetRequiredResources()) > 0
	if !c.showsV2 {
		_, answeredAsV1 := req.GetExtraResources()[probeName] //nolint:staticcheck // Crossplane v1 has no other field.
		c.platform.V1 = answeredAsV1 && !c.platform.V2
		for _, e := range entries {
			if e.Desired.Ref().Namespace != "" || e.Observed.Ref().Namespace != "" {
				c.probe()
				break
			}
		}
	}
	return inventory.Source{XR: xr, Entries: entries, Platform: c.platform, Fetcher: c}, c
}

func body(r *fnv1.Resource) object.Object { return r.GetResource().GetFields() }

func observesProtection(entries []inventory.Entry) bool {
	for _, e := range entries {
		if object.Group(e.Observed.String("apiVersion")) == string(v1beta1.UsageAPIProtection) {
			return true
		}
	}
	return false
}

const probeName = "deletion-order-probe"

// probe asks for nothing, in both v1's way and v2's, to learn which is listening.
// Only v2 serves a Usage for a namespaced resource, and composing a kind that is
// not served fails every later reconcile.
func (c *call) probe() {
	selector := &fnv1.ResourceSelector{ApiVersion: usage.Legacy.APIVersion(), Kind: usage.Legacy.Kind(), Match: &fnv1.ResourceSelector_MatchName{MatchName: probeName}}
	c.require(probeName, selector, true)
	c.require(probeName, selector, false)
}

// Selector returns a query as a requirement.
func Selector(q inventory.Query) *fnv1.ResourceSelector {
	selector := &fnv1.ResourceSelector{ApiVersion: q.APIVersion, Kind: q.Kind, Match: &fnv1.ResourceSelector_MatchName{MatchName: q.Name}}
	if q.Label != "" {
		selector.Match = &fnv1.ResourceSelector_MatchLabels{MatchLabels: &fnv1.MatchLabels{Labels: map[string]string{q.Label: q.Value}}}
	}
	if q.Namespace != "" {
		selector.Namespace = &q.Namespace
	}
	return selector
}

// Fetch answers a query from the request, and requires it of the next.
func (c *call) Fetch(q inventory.Query) ([]object.Object, bool) {
	// Only v2 fetches from a namespace, or serves this group. Asking v1 for the group would fail the pipeline.
	protection := q.Group == string(v1beta1.UsageAPIProtection)
	if !c.showsV2 && (protection || q.Namespace != "") {
		if c.probe(); c.platform.V1 || (protection && !c.platform.V2) {
			return nil, c.platform.V1
		}
	}
	name := q.APIVersion + "/" + q.Kind + "/" + q.Namespace + "/" + q.Name + q.Label + q.Value
	c.require(name, Selector(q), c.showsV2 || q.Namespace != "")

	answer, answered := c.req.GetRequiredResources()[name]
	if !answered {
		answer, answered = c.req.GetExtraResources()[name] //nolint:staticcheck // Crossplane v1 has no other field.
	}
	found := make([]object.Object, len(answer.GetItems()))
	for i, item := range answer.GetItems() {
		found[i] = body(item)
	}
	return found, answered
}

func (c *call) require(name string, selector *fnv1.ResourceSelector, asV2 bool) {
	if c.requirements == nil {
		c.requirements = &fnv1.Requirements{}
	}
	selectors := &c.requirements.ExtraResources //nolint:staticcheck // Crossplane v1 has no other field.
	if asV2 {
		selectors = &c.requirements.Resources
	}
	if *selectors == nil {
		*selectors = map[string]*fnv1.ResourceSelector{}
	}
	(*selectors)[name] = selector
}
