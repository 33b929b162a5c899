package behaviour

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

const defaultLimit = 4 << 20

// fleet is Objects behind a ProviderConfig and a cluster.
func fleet(objects int) resources {
	all := pick(chain(), "cluster", "config")
	for i := range objects {
		all[fmt.Sprint("app-", i)] = app("c", fmt.Sprint("app-", i))
	}
	return all
}

func withStatusOf(size int, o obj) obj {
	return o.With(strings.Repeat("x", size), "status", "atProvider", "detail")
}

func largeConfigMaps(prefix string) resources {
	all := resources{}
	for i := range 3 {
		all[fmt.Sprint(prefix, i)] = res(fmt.Sprint("core ConfigMap a/", prefix, i), "").With(strings.Repeat("x", 750_000), "data", "x")
	}
	return all
}

func TestLargeResourcesLeaveRoomForUsages(t *testing.T) {
	for name, c := range map[string]harness.Case{"First": {XR: harness.XR(""), Desired: with(chain(), largeConfigMaps("map"))}, "Later": live(with(chain(), largeConfigMaps("map")))} {
		t.Run(name, func(t *testing.T) { wantEdges(t, c, reconcile(t, c), "app -> config -> cluster") })
	}
}

func TestLargeResourcesCanReplaceEachOther(t *testing.T) {
	c := live(largeConfigMaps("old"))
	c.Desired = largeConfigMaps("new")
	wantKept(t, reconcile(t, c), "new0 new1 new2")
}

func TestAnXRWithoutRoomProtectsItsClusterAndCanShrink(t *testing.T) {
	c := live(fleet(900))
	for key, o := range c.Observed {
		c.Observed[key] = withStatusOf(2000, o)
	}
	r := settle(t, &c)
	got := c.Edges(r)
	if !slices.Contains(got, "config -> cluster") || len(got) > 300 {
		t.Errorf("got %d Usages, want a few with the cluster's among them", len(got))
	}
	if size := proto.Size(r.Request.GetObserved()); size > defaultLimit {
		t.Errorf("the first step would receive %d bytes", size)
	}
	wantText(t, r.Condition(), "Unprotected: ", "no room for the Usages app-", "more, so a foreground delete is not safe", "requestLimit")

	c.Desired = fleet(10)
	if deleted := play(t, &c); len(strings.Fields(deleted)) != 890 || strings.Contains(deleted, "c") {
		t.Errorf("deleted %q", deleted)
	}
	wantText(t, reconcile(t, c).Condition(), "Ordered: The order takes 11 Usages")
}

func TestWhatLeavesWithoutRoomStillGoesBeforeWhatItUses(t *testing.T) {
	c := live(fleet(40))
	c.Input = yaml("{requestLimit: 100Ki}")
	settle(t, &c)
	clear(c.Desired)
	if got := play(t, &c); !strings.HasSuffix(got, ", config, cluster") || len(strings.Fields(got)) != 42 {
		t.Errorf("deleted %q", got)
	}
}

func TestRoomIsKeptForWhatIsNotReady(t *testing.T) {
	for growth, want := range map[int]string{10_000: "a foreground delete is not safe", 100: "Ordered: The order takes 301 Usages"} {
		c := live(fleet(300))
		ready := maps.Clone(c.Observed)
		for key, o := range c.Observed {
			c.Observed[key] = o.Without("status")
		}
		settle(t, &c)
		for key, o := range ready {
			c.Observed[key] = withStatusOf(growth, o)
		}
		r := settle(t, &c)
		if size := proto.Size(r.Request.GetObserved()); size > defaultLimit {
			t.Errorf("after %d bytes of status each, the first step would receive %d bytes", growth, size)
		}
		wantText(t, r.Condition(), want)
	}
}

func TestWhatIsDelayedKeepsWhatItNeedsAtAnyLimit(t *testing.T) {
	desired := resources{}
	for i := range 12 {
		desired[fmt.Sprint("r", i)] = annotated(res(fmt.Sprint("example.org Thing t", i), ""), prefix+"uses", fmt.Sprint("r", i+1))
	}
	desired["r12"] = res("example.org Thing last", "")
	counts := map[int]bool{}
	for limit := 10; limit < 100; limit += 5 {
		c := live(desired)
		c.Input = yaml("{requestLimit: %dKi}", limit)
		got := c.Edges(settle(t, &c))
		counts[len(got)] = true
		for _, e := range got {
			if by, _, _ := strings.Cut(e, " "); !got.Leads(by, "r12") {
				t.Errorf("at %d KiB, the order %v stops short", limit, got)
			}
		}
	}
	if !counts[0] || !counts[12] || len(counts) < 6 {
		t.Errorf("the limits gave only these numbers of Usages: %v", counts)
	}
}

func TestAnExistingUsageIsNotDroppedForSize(t *testing.T) {
	c := live(things("a", "b", "c"))
	c.Input = yaml("{rules: [{resource: a, uses: [c]}]}")
	settle(t, &c)
	c.Input = yaml(ruledChain).With("1Ki", "requestLimit")
	r := settle(t, &c)
	wantEdges(t, c, r, "a -> c")
	wantText(t, r.Condition(), "no room for the Usages a -> b, b -> c, so that order is not kept")
}

func TestComposedXRsAreOpenedOnlyAsFarAsARequestCanCarry(t *testing.T) {
	c := nest(map[string]resources{"a": pick(chain(), "cluster", "config"), "b": fleet(30)})
	c.Limits.MaxRequestSize = 100 << 10
	r := settle(t, &c)
	wantText(t, r.Condition(), "Did not look inside b, whose children would not fit in a request")
	if asked := len(r.Response.GetRequirements().GetResources()); asked > 10 {
		t.Errorf("%d resources are required", asked)
	}
}

func TestUsagesThatProtectLittleLeaveTheRoomForGrowth(t *testing.T) {
	desired := resources{"vpc": mr("ec2.aws.upbound.io VPC vpc", "")}
	for i := range 28 {
		desired[fmt.Sprint("subnet-", i)] = mr("ec2.aws.upbound.io Subnet", "vpcIdRef: {name: vpc}")
	}
	c := harness.Case{XR: harness.XR(""), Desired: desired, Input: yaml("{requestLimit: 400Ki}")}
	wantEdges(t, c, reconcile(t, c), "")
}
