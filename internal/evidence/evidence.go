// Package evidence finds which resource needs which. Each finder reads the
// index and returns uses; those that prevent a harm become edges.
package evidence

import (
	"context"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// MaxEdges is the most edges, before reduction, that an XR may have.
const MaxEdges = 200000

// KindUsages is the evidence of an edge that is somebody's own Usage.
const KindUsages v1beta1.Feature = "Usages"

// kindControllers is the evidence of an order that another controller keeps.
const kindControllers v1beta1.Feature = "Controllers"

// A Strength says which edge gives way in a cycle. Lower is stronger.
type Strength int

// Strengths.
const (
	// Inherent edges are orders that another controller keeps. No Usage is
	// composed for them, and none against them.
	Inherent Strength = iota
	// Stated edges are what the user wrote.
	Stated
	// Recorded edges were stated or found before their user began to leave.
	Recorded
	// Firm edges follow a field that names the resource.
	Firm
	// Presumed edges are likely.
	Presumed
)

func (s Strength) String() string {
	return [...]string{"inherent", "stated", "recorded", "firm", "presumed"}[s]
}

// A Need says why one resource cannot finish without another.
type Need = catalog.Need

// Needs. An edge that the user stated has none.
const (
	// Access is for what lets a resource in, such as a ProviderConfig or a role binding.
	Access = catalog.NeedAccess
	// Controller is for what does a resource's clean-up, such as an operator.
	Controller = catalog.NeedController
	// Host is for what runs or contains a resource, such as a node group.
	Host = catalog.NeedHost
	// Reference is for what a resource names.
	Reference = catalog.NeedReference
)

// An Edge says that By uses Of, and must be gone before Of's deletion starts.
type Edge struct {
	By, Of   *inventory.Resource
	Evidence v1beta1.Feature
	Strength Strength
	// Rank orders the kinds of evidence, strongest first.
	Rank int
	// Field is the field, or the rule, that proves the edge. It never holds a field's value.
	Field string
	Need  Need
	// Why says the need in an operator's words: "the load balancer controller deletes this Ingress's ALB".
	Why string
	// StandsIn is set where By only stands for the resources that need Of. Such an edge never holds a leaving resource.
	StandsIn bool
	// Observed is set on an inherent edge that the user cannot correct, since only observed state shows it.
	Observed bool
	// Usage is set where an existing Usage is the edge, so that no other is needed.
	Usage *inventory.Usage
}

// Findings are what the evidence shows.
type Findings struct {
	// Edges may repeat, and may form cycles.
	Edges []Edge
	Gaps  []Gap
	// Unmatched names the expressions that match nothing.
	Unmatched []string
	// Leads point at what may lie outside the XR. Join takes what they end at.
	Leads []inventory.Lead

	leads  []lead
	stated *stated
}

// rank orders the kinds of evidence, strongest first. It leaves room after each for a mere reference.
func rank(kind v1beta1.Feature) int {
	return 2 * slices.Index([]v1beta1.Feature{
		kindControllers, KindUsages, v1beta1.FeatureRules,
		v1beta1.FeatureProviderConfigs, v1beta1.FeatureSecrets, v1beta1.FeatureReferences, v1beta1.FeatureManifests,
		v1beta1.FeatureValues, v1beta1.FeatureCharts, v1beta1.FeatureEndpoints,
	}, kind)
}

// Infer finds the edges among an inventory's resources.
func Infer(ctx context.Context, inv *inventory.Inventory, cfg config.Config) (Findings, error) {
	stated, err := readStated(ctx, inv, cfg)
	if err != nil {
		return Findings{}, err
	}
	ix := index.New(ctx, inv)
	found := find(ix, cfg, stated)
	edges, gaps := toEdges(ix, cfg, stated, keepNeeded(ix, found.uses, stated.protected), found.orders)
	if err := ctx.Err(); err != nil {
		return Findings{}, err
	}
	f := Findings{Edges: edges, Gaps: stated.unsettled(slices.Concat(found.gaps, gaps, tooDeep(ix))), leads: found.leads, stated: stated}
	for _, l := range f.leads {
		f.Leads = append(f.Leads, l.Lead)
	}
	f.Unmatched = stated.unmatched()
	return f, nil
}

// find runs every finder. A finder that builds on others has their results as parameters.
func find(ix *index.Index, cfg config.Config, stated *stated) result {
	var all result
	take := func(kind v1beta1.Feature, r result) {
		for _, u := range r.uses {
			if u.evidence == "" {
				u.evidence = kind
			}
			all.uses = stated.appendAllowed(all.uses, u)
		}
		all.orders = append(all.orders, r.orders...)
		if cfg.Enabled(kind) {
			all.gaps, all.leads = append(all.gaps, r.gaps...), append(all.leads, r.leads...)
		}
	}
	declared := declaredReferences(ix)
	take(v1beta1.FeatureProviderConfigs, providerConfigs(ix))
	take(v1beta1.FeatureSecrets, secrets(ix))
	take(v1beta1.FeatureReferences, references(ix))
	take(v1beta1.FeatureReferences, declared.uses())
	take(v1beta1.FeatureReferences, siblings(ix))
	take(v1beta1.FeatureManifests, manifests(ix))
	take(v1beta1.FeatureValues, values(ix))

	links := newLinks(ix, all.uses, declared.parts())
	hosts, accounts := &hosts{links: links, uses: all.uses}, &accounts{ix: ix, uses: all.uses}
	installed := newInstalled(ix, hosts)
	take(v1beta1.FeatureManifests, roleBindings(ix, accounts, hosts))
	take(v1beta1.FeatureCharts, controllers(ix, installed, newOperators(ix, accounts, links, hosts)))
	take(v1beta1.FeatureCharts, requests(ix, installed))
	take(v1beta1.FeatureCharts, charts(ix, installed))
	take(v1beta1.FeatureCharts, addresses(ix))
	take(v1beta1.FeatureCharts, zones(ix, installed))
	take(v1beta1.FeatureCharts, identities(ix, accounts, links, hosts))

	take(v1beta1.FeatureEndpoints, nodes(ix, installed, links))
	take(v1beta1.FeatureEndpoints, grants(ix, links, all.uses))
	take(v1beta1.FeatureEndpoints, endpoints(ix, links, all.uses, stated.edges))
	return all
}
