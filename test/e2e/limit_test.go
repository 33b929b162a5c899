//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
	kresource "k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/protocol"
	stored "github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// An XR that outgrows requestLimit is refused, stays protected, and recovers.
func TestRequestLimit(t *testing.T) {
	t.Parallel()
	// The Objects alone fit within the limit; with their Usages they do not.
	limit, many := kresource.MustParse("100Ki"), objects(60, "config")
	runScenarios(t, map[string]scenario{
		// A claim's Usages have the most labels.
		"UsagesAreNoLargerThanForeseen": {given: []resource{claim("xr", background, chain()...)}, then: []step{usagesFitTheirEstimate}},
		"OutgrownThenShrunk": {
			given: []resource{xr("xr", chain()...).withInput(v1beta1.Input{RequestLimit: &limit})},
			when: []step{
				change("xr", put(many...)),
				says("xr", "Synced", "^False", `"order-deletion"`, "requestLimit"), refused("cluster"),
				change("xr", drop(idsOf(many[1:])...)),
			},
			then: []step{
				ordered("xr"), alwaysProtected("app", "config", "cluster"), settle,
				survive("app", "config", "cluster"), workloadsAre("app", "app0"),
			},
		},
	})
}

func usagesFitTheirEstimate(ctx context.Context, r *run) error {
	if len(r.usages()) == 0 {
		return errors.New("there are no Usages")
	}
	for _, life := range r.usages() {
		// The history has no managedFields.
		u := life.Latest().DeepCopy()
		if err := env.Home.Get(ctx, client.ObjectKeyFromObject(u), u); err != nil {
			return err
		}
		observed, err := structpb.NewStruct(u.Object)
		if err != nil {
			return err
		}
		desired := stored.NewWriter().Keep(stored.Usage{Body: observed.GetFields()}, stored.Marks{})
		if got, estimate := proto.Size(observed), protocol.ObservedSize(desired.Struct()); got > estimate || got < estimate*3/4 {
			return fmt.Errorf("%s is %d bytes, and was foreseen as %d", u.GetName(), got, estimate)
		}
	}
	return nil
}
