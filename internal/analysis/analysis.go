// Package analysis runs the stages in order, for the function and for explain.
package analysis

import (
	"context"

	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/order"
	"github.com/functiondeletionorder/function-deletion-order/internal/plan"
)

// An Analysis is what each stage made of one XR.
type Analysis struct {
	Config    config.Config
	Inventory *inventory.Inventory
	Findings  evidence.Findings
	Order     order.Order
	Plan      plan.Plan
}

// Run analyses one XR under the function's input, which may be nil.
func Run(ctx context.Context, src inventory.Source, input object.Object) (*Analysis, error) {
	a := &Analysis{}
	var err error
	if a.Config, err = config.Read(input, src.XR); err != nil {
		return nil, err
	}
	loader, err := inventory.Load(src, a.Config)
	if err != nil {
		return nil, err
	}
	a.Inventory = loader.Inventory
	if a.Findings, err = evidence.Infer(ctx, a.Inventory, a.Config); err != nil {
		return nil, err
	}
	a.Findings = a.Findings.Join(loader.Follow(a.Findings.Leads))
	if a.Order, err = order.Resolve(ctx, a.Inventory.Resources, a.Findings.Edges); err != nil {
		return nil, err
	}
	removal := plan.Remove(a.Inventory, &a.Order, a.Config)
	blockers := loader.FetchBlockers(removal.Unblocked)
	a.Plan = plan.Make(plan.Input{Config: a.Config, Inventory: a.Inventory, Order: &a.Order, Removal: removal, Blockers: blockers})
	return a, nil
}
