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
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/plan"
	stored "github.com/functiondeletionorder/function-deletion-order/internal/usage"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

// Size costs an XR Usages, and never its reconciles.
func TestRequestLimit(t *testing.T) {
	t.Parallel()
	// The Objects alone fit within the limit; with their Usages they do not.
	many := objects(20, "config")
	large := []resource{padding("first", 750_000), padding("second", 750_000), padding("third", 750_000)}

	runScenarios(t, map[string]scenario{
		// A claim's Usages have the most labels.
		"UsagesAreNoLargerThanForeseen": {given: []resource{claim("xr", background, chain()...)}, then: []step{usagesFitTheirEstimate}},
		// Only the last step receives them twice, as observed and as desired.
		"LargeConfigMaps": harmless(scenario{
			given: []resource{xr("xr", large...)},
			when:  []step{change("xr", put(vpc("vpc"), subnetIn("subnet", "vpc")))},
			then:  []step{provisioned, ordered("xr"), withFunction(refused("vpc")), change("xr", drop(idsOf(large)...)), gone(idsOf(large)...)},
		}),
		"OutgrownThenShrunk": harmless(scenario{
			given: []resource{xr("xr").withInput(requestLimit("120Ki"))},
			when:  []step{change("xr", put(cluster("cluster"), providerConfig("config", "cluster")), put(many...)), provisioned, atRest("xr"), synced("xr")},
			then: []step{
				withFunction(says("xr", conditionOrdered, "^False Unprotected", "requestLimit", "foreground"), refused("cluster")),
				change("xr", drop(idsOf(many[1:])...)), gone(idsOf(many[1:])...),
				ordered("xr"), survive("app0", "config", "cluster"), workloadsAre("app0"), withFunction(refused("config")),
			},
		}),
	})
}

// Every step receives every status. Here the first step takes 1 MiB, which has
// room for the subnets' status or for their Usages, but not for both.
func TestStatusGrowth(t *testing.T) {
	t.Parallel()
	small, err := env.AddFunction(t.Context(), "small-templating", env.Programs.Templating, "--max-recv-message-size=1")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(small.Kill)

	const statusBytes = 10_000
	ballast := define("ec2.aws.upbound.io/v1beta1", "VPC", "", "ballast", "spec: {forProvider: {statusBytes: 640000}}")
	start := []resource{xr("xr", ballast, vpc("vpc")).withInput(requestLimit("1Mi"))}
	grown := subnetsWithStatus(statusBytes)
	ids := idsOf(grown)
	hasGrown := await(ids, func(u *unstructured.Unstructured) error {
		if detail, _, _ := unstructured.NestedString(u.Object, "status", "atProvider", "detail"); len(detail) < statusBytes {
			return errors.New("its status has not grown")
		}
		return nil
	})
	shrink := steps(change("xr", drop(ids[1:]...)), gone(ids[1:]...))

	runScenarios(t, map[string]scenario{
		"Foreseen": harmless(scenario{
			given: start,
			when:  []step{renderWith(small, put(grown...)), hasGrown},
			then:  []step{atRest("xr"), synced("xr"), withFunction(refused("vpc")), shrink, ordered("xr")},
		}),
		// The subnets are ready, and have their Usages, before they grow.
		"Unforeseen": {
			given: start,
			when: []step{
				renderWith(small, put(subnetsWithStatus(0)...)), provisioned, ordered("xr"),
				change("xr", put(grown...)), hasGrown, poke("xr"),
			},
			then: []step{
				says("xr", "Synced", "^False", "larger than max"), refused("vpc"),
				// The way out is a larger limit, for as long as it takes to shrink.
				renderWith(env.templating, func(res *resource) { *res = res.withInput(requestLimit("4Mi")) }), shrink, ordered("xr"),
				renderWith(small), ordered("xr"), survive("vpc", ids[0]),
			},
			control: []step{synced("xr")},
		},
	})
}

func requestLimit(size string) v1beta1.Input {
	limit := kresource.MustParse(size)
	return v1beta1.Input{RequestLimit: &limit}
}

// padding is a large ConfigMap, which takes little room in a Composition.
func padding(id string, size int) resource {
	return define("v1", "ConfigMap", teamA, id, "data: {text: '{{ repeat %d `x` }}'}", size)
}

func subnetsWithStatus(size int) []resource {
	all := make([]resource, 28)
	for i := range all {
		all[i] = define("ec2.aws.upbound.io/v1beta1", "Subnet", "", fmt.Sprint("subnet", i), "spec: {forProvider: {vpcIdRef: {name: $vpc}, statusBytes: %d}}", size)
	}
	return all
}

// renderWith gives the XR's first step another function, along with any edits.
func renderWith(f *controlplane.Function, edits ...edit) step {
	return func(ctx context.Context, r *run) error {
		r.templating = f
		return steps(change("xr", edits...), seen("xr"))(ctx, r)
	}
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
		if got, estimate := proto.Size(observed), plan.ObservedSize(desired.Size()); got > estimate || got < estimate*3/4 {
			return fmt.Errorf("%s is %d bytes, and was foreseen as %d", u.GetName(), got, estimate)
		}
	}
	return nil
}
