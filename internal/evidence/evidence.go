// Package evidence finds which resource uses which. Each kind of evidence is
// one file, and one line in allKinds.
package evidence

import (
	"context"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// MaxEdges is the most edges, before reduction, that an XR may have.
const MaxEdges = 200000

// KindUsages is the evidence of an edge that is somebody's own Usage.
const KindUsages v1beta1.Feature = "Usages"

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
type Need string

// Needs. An edge that the user stated has none.
const (
	// Access is for what lets a resource in, such as a ProviderConfig or a role binding.
	Access Need = "Access"
	// Controller is for what does a resource's clean-up, such as an operator.
	Controller Need = "Controller"
	// Host is for what runs or contains a resource, such as a node group.
	Host Need = "Host"
	// Reference is for what a resource names.
	Reference Need = "Reference"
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
}

// A kind of evidence. Those that no input names cannot be disabled.
type kind struct {
	name     v1beta1.Feature
	strength Strength
	find     func(*scene)
}

// allKinds lists the evidence, strongest first. Later kinds build on the edges of earlier ones.
func allKinds() []kind {
	return []kind{
		{"Controllers", Inherent, controllers},
		{KindUsages, Stated, usages},
		{v1beta1.FeatureRules, Stated, rules},
		{v1beta1.FeatureProviderConfigs, Firm, providerConfigs},
		{v1beta1.FeatureSecrets, Firm, secrets},
		{v1beta1.FeatureReferences, Firm, references},
		{v1beta1.FeatureManifests, Firm, manifests},
		{v1beta1.FeatureValues, Presumed, values},
		{v1beta1.FeatureCharts, Presumed, charts},
		{v1beta1.FeatureEndpoints, Presumed, endpoints},
	}
}

// Infer finds the edges among an inventory's resources. It adds to the
// inventory the outside resources that they lead to.
func Infer(ctx context.Context, inv *inventory.Inventory, cfg config.Config) (Findings, error) {
	s := newScene(ctx.Err, inv, cfg.Rules)
	for s.rank, s.kind = range allKinds() {
		if cfg.Enabled(s.kind.name) && !s.stopped() {
			s.kind.find(s)
		}
	}
	if s.stopped() {
		return Findings{}, s.err
	}
	gaps := s.unsettledGaps()
	return Findings{Edges: s.edges, Gaps: gaps, Unmatched: s.unmatched()}, nil
}
