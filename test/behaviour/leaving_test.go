package behaviour

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/proto"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// play reconciles until the XR is at rest, and returns the keys that Crossplane
// deleted, a wave at a time. What it deletes lingers for two reconciles.
func play(t *testing.T, c *harness.Case) string {
	t.Helper()
	var waves []string
	lingering := make([]resources, 2)
	others := c.Live
	var last harness.Result
	for round, quiet := 0, 0; quiet <= len(lingering); round++ {
		r := reconcile(t, *c)
		if quiet++; !proto.Equal(r.Response, last.Response) {
			quiet = 0
		}
		if last = r; round == 40 {
			t.Fatalf("the XR does not come to rest: %s", r.Condition())
		}
		desired := r.Response.GetDesired().GetResources()
		deleted := resources{}
		var wave []string
		for key, o := range c.Observed {
			if desired[key] != nil {
				continue
			}
			deleted[key] = o.Terminating()
			if !o.IsUsage() {
				wave = append(wave, key)
				wantUnused(t, *c, o)
			}
		}
		for key := range deleted {
			delete(c.Observed, key)
		}
		for key, u := range r.Usages() {
			c.Observed[key] = harness.Observe(c.XR, key, u.Body.Struct().AsMap())
		}
		if slices.Sort(wave); wave != nil {
			waves = append(waves, strings.Join(wave, " "))
		}
		lingering, c.Live = append(lingering[1:], deleted), slices.Clone(others)
		for _, objects := range lingering {
			for _, o := range objects {
				c.Live = append(c.Live, o)
			}
		}
	}
	return strings.Join(waves, ", ")
}

func wantUnused(t *testing.T, c harness.Case, deleted obj) {
	t.Helper()
	all := slices.Clone(c.Live)
	for _, o := range c.Observed {
		all = append(all, o)
	}
	ref := deleted.View().Ref()
	for _, o := range all {
		if !o.IsUsage() {
			continue
		}
		if of := o.View().Object("spec", "of"); of.String("kind") == ref.Kind && of.String("resourceRef", "name") == ref.Name {
			t.Fatalf("%s %s is deleted while a Usage would refuse it", ref.Kind, ref.Name)
		}
	}
}

func steady(t *testing.T, desired resources) harness.Case {
	t.Helper()
	c := live(desired)
	settle(t, &c)
	return c
}

// crossplane 5880, among others.
func TestRemovalOrder(t *testing.T) {
	cases := map[string]struct{ remove, release, wantDeleted, wantEdges, wantCondition string }{
		"Child":              {remove: "app", wantDeleted: "app", wantEdges: "config -> old new -> cluster", wantCondition: "Ordered: The order takes 4 Usages for 4 resources"},
		"Everything":         {remove: "app config old new cluster", wantDeleted: "app, config, new old, cluster", wantCondition: "Ordered: The order takes 0 Usages for 0 resources"},
		"OneNodeGroup":       {remove: "old", wantDeleted: "old", wantEdges: "app -> config -> new -> cluster", wantCondition: "Ordered: The order takes 3 Usages for 4 resources"},
		"ThroughStayingOnes": {remove: "app old", wantDeleted: "app, old", wantEdges: "config -> new -> cluster", wantCondition: "Ordered: The order takes 2 Usages for 3 resources"},
		"StillReferenced": {
			remove: "config", wantEdges: "app -> config -> old new -> cluster",
			wantCondition: "Removing: The order takes 5 Usages for 5 resources. Holding config (used by app",
		},
		"Released":        {remove: "config", release: "config", wantDeleted: "config", wantEdges: "old new -> cluster", wantCondition: "Ordered: The order takes 2 Usages for 4 resources. Nothing matches config in the release annotation"},
		"ReleasedStaying": {release: "cluster, typo", wantEdges: "app -> config -> old new", wantCondition: "Released, and so unprotected: cluster; once it has served, take it out of the XR's " + prefix + "release annotation. Nothing matches typo"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := steady(t, with(chain(), resources{"old": nodes("c"), "new": nodes("c")}))
			c.XR = annotated(c.XR, prefix+"release", tc.release)
			for key := range strings.FieldsSeq(tc.remove) {
				delete(c.Desired, key)
			}
			if ttl := reconcile(t, c).Response.GetMeta().GetTtl().AsDuration(); ttl != 5*time.Second {
				t.Errorf("the TTL is %s", ttl)
			}
			if got := play(t, &c); got != tc.wantDeleted {
				t.Errorf("deleted %q, want %q", got, tc.wantDeleted)
			}
			r := reconcile(t, c)
			wantEdges(t, c, r, tc.wantEdges)
			wantText(t, r.Condition(), tc.wantCondition)
			if offered := strings.Contains(r.Condition(), "name it in the XR's "+prefix+"release"); offered != strings.HasPrefix(tc.wantCondition, "Removing") {
				t.Errorf("the way out is offered: %t", offered)
			}
		})
	}
}

func TestUsagesRecordAnOrderWhoseRuleLeftWithIt(t *testing.T) {
	c := live(things("a", "b", "c"))
	c.Input = yaml("{rules: [{resource: a, uses: [b]}, {resource: b, uses: [c]}]}")
	settle(t, &c)
	c.Input, c.Desired = nil, nil
	if got := play(t, &c); got != "a, b, c" {
		t.Errorf("deleted %q", got)
	}
}

func TestHoldingAppliesOnlyWhatTheXROwns(t *testing.T) {
	c := steady(t, chain())
	want := annotated(c.Desired["cluster"], "crossplane.io/composition-resource-name", "cluster").With("demo", "metadata", "labels", "crossplane.io/composite")
	delete(c.Desired, "cluster")
	c.Observed["cluster"] = c.Observed["cluster"].With("filled in later", "spec", "providerConfigRef", "name")
	got := reconcile(t, c).Response.GetDesired().GetResources()["cluster"]
	if diff := cmp.Diff(map[string]any(want), got.GetResource().AsMap()); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}

	// Applying what has just finished going must not create it again.
	c.Observed["cluster"] = c.Observed["cluster"].Terminating()
	held := object.Object(reconcile(t, c).Response.GetDesired().GetResources()["cluster"].GetResource().GetFields())
	if held.UID() != c.Observed["cluster"].View().UID() {
		t.Errorf("a terminating resource is held with the UID %q", held.UID())
	}

	c.Observed["cluster"] = c.Observed["cluster"].Without("metadata", "managedFields")
	_, err := c.Reconcile(t.Context())
	wantText(t, fmt.Sprint(err), "cannot hold cluster", "managedFields", "put it back")
}

func TestAFreeResourceNeedsNoManagedFields(t *testing.T) {
	c := steady(t, chain())
	delete(c.Desired, "app")
	c.Observed["app"] = c.Observed["app"].Without("metadata", "managedFields")
	wantKept(t, reconcile(t, c), "cluster config")
}

func TestAdoptionLeavesNoMomentUnprotected(t *testing.T) {
	base := chain()
	c := live(base)
	c.Observed["old"] = harness.Observe(c.XR, "old", handWritten(base["app"], base["cluster"]).With(true, "spec", "replayDeletion"))
	r := reconcile(t, c)
	wantEdges(t, c, r, "app -> config -> cluster; app -> cluster")
	if r.Usages()["old"].Replays() {
		t.Error("the old Usage still replays")
	}
	for key, u := range r.Usages() {
		c.Observed[key] = harness.Observe(c.XR, key, u.Body.Struct().AsMap()).Without("status")
	}
	wantEdges(t, c, reconcile(t, c), "app -> config -> cluster; app -> cluster")
	wantEdges(t, c, settle(t, &c), "app -> config -> cluster")
}

func TestReversingAnEdgeNeverMakesACycle(t *testing.T) {
	c := live(things("a", "b"))
	c.Input = yaml("{rules: [{resource: a, uses: [b]}], replayDeletion: true}")
	settle(t, &c)
	c.Input = yaml("{rules: [{resource: b, uses: [a]}]}")
	wantEdges(t, c, reconcile(t, c), "a -> b")
	wantEdges(t, c, settle(t, &c), "b -> a")
}

func TestReportMode(t *testing.T) {
	c := steady(t, chain())
	c.XR = annotated(c.XR, prefix+"mode", "Report")
	wantText(t, reconcile(t, c).Condition(), "ReportOnly: ", "keep the step for now")
	r := settle(t, &c)
	wantEdges(t, c, r, "")
	wantText(t, r.Condition(), "ReportOnly: Found an order that takes 2 Usages for 3 resources: app -> config, config -> cluster. ", "the step can be removed")

	c.XR, c.Input = annotated(c.XR, prefix+"mode", "Enforce"), yaml("{mode: Report}")
	wantEdges(t, c, settle(t, &c), "app -> config -> cluster")
}

func TestAChangeOfKeyKeepsTheLiveObject(t *testing.T) {
	c := steady(t, chain())
	before := reconcile(t, c).Usages()
	c.Desired["renamed"] = c.Desired["cluster"]
	delete(c.Desired, "cluster")
	r := reconcile(t, c)
	wantKept(t, r, "app cluster config renamed")
	for key := range r.Usages() {
		if _, ok := before[key]; !ok {
			t.Errorf("%s is a new Usage", key)
		}
	}
}

func TestAChangeOfKindRetiresTheOldObjectsUsages(t *testing.T) {
	c := steady(t, chain())
	old := c.Observed["app"]
	c.Desired["app"] = res("example.org Other", "")
	r := reconcile(t, c)
	wantEdges(t, c, r, "config -> cluster")
	wantText(t, r.Response.GetResults()[0].GetMessage(), "Object/web (was app)")

	c.Observed["app"], c.Live = harness.Observe(c.XR, "app", c.Desired["app"]), []obj{old}
	wantEdges(t, c, reconcile(t, c), "config -> cluster")
}

// Crossplane 2.5's deletionPolicy: Pipeline keeps running the pipeline, which still desires everything.
func TestADeletingXREndsEmptyAndInOrder(t *testing.T) {
	base := chain()
	for name, input := range map[string]string{"Plain": "{}", "Replay": "{replayDeletion: true}"} {
		t.Run(name, func(t *testing.T) {
			c := live(with(base, resources{"own": handWritten(base["app"], base["config"])}))
			c.Input = yaml(input)
			settle(t, &c)
			c.XR, c.Desired["never-made"] = c.XR.Terminating(), app("c", "late")
			if got := play(t, &c); got != "app, config, cluster" {
				t.Errorf("deleted %q", got)
			}
			if left := reconcile(t, c).Response.GetDesired().GetResources(); len(left) > 0 {
				t.Errorf("%d resources are still desired", len(left))
			}
		})
	}
}

func TestADroppedUserCountsEvenIfTheCacheStillShowsItWhole(t *testing.T) {
	c := steady(t, chain())
	c.Live = []obj{c.Observed["app"]}
	delete(c.Observed, "app")
	clear(c.Desired)
	wantKept(t, settle(t, &c), "cluster config")
}

func TestAnAbandonedUserHoldsNothingEvenOnceItsKeyIsGone(t *testing.T) {
	c := live(chain())
	c.Input = yaml("{replayDeletion: true}")
	settle(t, &c)
	c.Desired["app"], c.Live = res("example.org Other", ""), []obj{c.Observed["app"]}
	for key, u := range reconcile(t, c).Usages() {
		c.Observed[key] = harness.Observe(c.XR, key, u.Body.Struct().AsMap())
	}
	delete(c.Observed, "app")
	clear(c.Desired)
	if got := play(t, &c); got != "config, cluster" {
		t.Errorf("deleted %q", got)
	}
}

func TestALegacyXROnV20FindsTheUsagesOfV2(t *testing.T) {
	used := things("used")["used"]
	c := harness.Case{Release: harness.V20, XR: harness.XR("").Without("spec", "crossplane")}
	c.Observed = resources{"used": harness.Observe(c.XR, "used", used).With("true", "metadata", "labels", "crossplane.io/in-use")}
	c.Live = []obj{handWritten(cluster(), used).With(usage.Hash(used.View().Ref().ID), "metadata", "labels", usage.LabelOf).With("u", "metadata", "name")}
	wantKept(t, reconcile(t, c), "used")
	c.Release, c.Live = harness.V120, nil
	wantKept(t, reconcile(t, c), "")
}

func TestAStepThatSeesNothingSaysThatItMustBeLast(t *testing.T) {
	const want = "this step must be last in the pipeline"
	wantText(t, reconcile(t, harness.Case{XR: harness.XR("")}).Condition(), want)
	// From the second reconcile on, it observes what later steps compose.
	wantText(t, reconcile(t, harness.Case{XR: harness.XR(""), Observed: live(chain()).Observed}).Condition(), want)
	if got := reconcile(t, live(chain())).Condition(); strings.Contains(got, want) {
		t.Errorf("the last step says %q", got)
	}
}

func TestAnOrderThatLeavesWithItsUsageGetsAWarning(t *testing.T) {
	base := with(chain(), resources{"my.mesh": res("example.org Mesh m", "")})
	cases := map[string]struct{ by, of, input, remove, want string }{
		"Lost":          {by: "app", of: "my.mesh", want: `nothing else keeps my.mesh until app is gone; to keep that order, add this to the step's rules: {resource: app, uses: ["my\\.mesh"]}`},
		"Reversed":      {by: "cluster", of: "config", want: "{resource: cluster, uses: [config]}"},
		"Implied":       {by: "app", of: "cluster"},
		"Stated":        {by: "app", of: "my.mesh", input: `rules: [{resource: app, uses: ["my\\.mesh"]}]`},
		"ItsUserLeaves": {by: "app", of: "my.mesh", remove: "app"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := steady(t, with(base, resources{"own": handWritten(base[tc.by], base[tc.of])}))
			c.Input = yaml("{" + tc.input + "}")
			delete(c.Desired, "own")
			delete(c.Desired, tc.remove)
			switch results := reconcile(t, c).Response.GetResults(); {
			case tc.want == "" && len(results) == 0:
			case tc.want == "" || len(results) != 1 || results[0].GetReason() != "OrderLost":
				t.Errorf("got %v, want %q", results, tc.want)
			default:
				wantText(t, results[0].GetMessage(), tc.want)
			}
			if results := settle(t, &c).Response.GetResults(); len(results) > 0 {
				t.Errorf("the XR still gets %v", results)
			}
		})
	}
}
