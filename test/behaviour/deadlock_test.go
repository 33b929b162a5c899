package behaviour

import (
	"fmt"
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// ownedBy adds an owner that is not the controller, as an operator would.
func ownedBy(o, owner obj, blocks bool) obj {
	ref := map[string]any{"apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": owner.View().Ref().Name, "blockOwnerDeletion": blocks}
	owners := o.View().Get("metadata", "ownerReferences").GetListValue().AsSlice()
	return o.With(append(owners, ref), "metadata", "ownerReferences")
}

// listing returns an XR that lists these resources as its own.
func listing(xr obj, listed ...obj) obj {
	refs := make([]any, len(listed))
	for i, o := range listed {
		refs[i] = map[string]any{"apiVersion": o["apiVersion"], "kind": o["kind"], "name": o.View().Ref().Name, "namespace": o.View().Ref().Namespace}
	}
	return xr.With(refs, "spec", "crossplane", "resourceRefs")
}

const ruledChain = "{rules: [{resource: a, uses: [b]}, {resource: b, uses: [c]}]}"

func TestASecondOwnerWinsOverARule(t *testing.T) {
	cases := map[string]struct {
		reason          string
		owned, owner    string
		blocks          bool
		want, condition string
	}{
		"UsedOwnsItsUser": {
			reason: "The garbage collector keeps a until b goes.",
			owned:  "a", owner: "b", want: "b -> c", condition: "Unprotected: The order takes 1 Usage for 3 resources. Dropped, since it would deadlock with another controller's order: a -> b (b is an owner of a); take it out of rules[0]",
		},
		"ThroughAPath":       {reason: "A path deadlocks as an edge does.", owned: "a", owner: "c", want: "a -> b", condition: "b -> c (c is an owner of a)"},
		"UserOwnsWhatItUses": {reason: "Both orders agree.", owned: "b", owner: "a", want: "a -> b -> c", condition: "Ordered: "},
		"UserWaitsForWhatItOwns": {
			reason: "In the foreground, a stays until b is gone.",
			owned:  "b", owner: "a", blocks: true, want: "b -> c", condition: "a -> b (a is an owner of b)",
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := live(things("a", "b", "c"))
			c.Input = yaml(ruledChain)
			settle(t, &c)
			c.Observed[tc.owned] = ownedBy(c.Observed[tc.owned], c.Observed[tc.owner], tc.blocks)
			t.Log(tc.reason)
			wantEdges(t, c, reconcile(t, c), tc.want)
			wantText(t, settle(t, &c).Condition(), tc.condition)
		})
	}
}

func TestADeadlockedUsageDoesNotWaitToBeReplaced(t *testing.T) {
	c := live(things("a", "b", "c"))
	c.Input = yaml("{rules: [{resource: a, uses: [b]}]}")
	settle(t, &c)
	c.Input, c.Observed["a"] = yaml(ruledChain), ownedBy(c.Observed["a"], c.Observed["b"], false)
	wantEdges(t, c, reconcile(t, c), "b -> c")
}

func TestAnXRsUsageGoesAsSoonAsTheXRsUseEachOther(t *testing.T) {
	c := nest(map[string]resources{"a": pick(chain(), "cluster"), "b": pick(chain(), "config")})
	wantEdges(t, c, settle(t, &c), "b/config -> a")
	c.Observed["a"] = c.Adopt(c.Observed["a"], pick(chain(), "app"))
	wantEdges(t, c, reconcile(t, c), "b/config -> a/cluster")
	wantEdges(t, c, settle(t, &c), "a/app -> b/config -> a/cluster")
}

func TestWhatMayOutliveTheXRIsNoUser(t *testing.T) {
	stranger := res("example.org Operator elsewhere", "")
	cases := map[string]struct {
		change          func(c *harness.Case)
		want, condition string
	}{
		"AnotherOwner": {
			change: func(c *harness.Case) { c.Observed["b"] = ownedBy(c.Observed["b"], stranger, false) },
			want:   "a -> b c", condition: "No Usage is by what may outlive the XR: b -> c (Operator/elsewhere is another owner of b)",
		},
		"DefaultServiceAccount": {
			change: func(c *harness.Case) {
				c.Desired["b"] = res("core ServiceAccount team/default", "")
				c.Observed["b"] = harness.Observe(c.XR, "b", c.Desired["b"])
			},
			want: "a -> b c", condition: "b -> c (Kubernetes makes b again)",
		},
		"ControlledByAnotherXR": {
			change: func(c *harness.Case) {
				c.XR = listing(c.XR, c.Desired["b"])
				c.Live = []obj{harness.Observe(harness.XR("").With("first", "metadata", "name"), "b", c.Desired["b"])}
				delete(c.Observed, "b")
			},
			want: "a -> c", condition: "what the XR could not take over: b (controlled by Platform/first)",
		},
		"OnlyNotMadeYet": {
			change: func(c *harness.Case) {
				c.XR = listing(c.XR, c.Desired["b"])
				delete(c.Observed, "b")
			},
			want: "a -> b -> c", condition: "Ordered: ",
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := live(things("a", "b", "c"))
			c.Input = yaml(ruledChain)
			settle(t, &c)
			tc.change(&c)
			r := settle(t, &c)
			wantEdges(t, c, r, tc.want)
			wantText(t, r.Condition(), tc.condition)
		})
	}
}

func TestAUserThatNothingWillDeleteIsNotWaitedFor(t *testing.T) {
	cases := map[string]func(user obj) obj{
		"MadeAgainByItsOperator": func(user obj) obj { return user },
		"ComposedByAnotherXR": func(user obj) obj {
			other := harness.XR("").With("other", "metadata", "name").With("other", "metadata", "labels", "crossplane.io/composite")
			return harness.Observe(other, "app", user)
		},
	}
	for name, again := range cases {
		t.Run(name, func(t *testing.T) {
			c := steady(t, chain())
			c.Live = []obj{again(c.Desired["app"])}
			delete(c.Observed, "app")
			clear(c.Desired)
			if got := play(t, &c); got != "config, cluster" {
				t.Errorf("deleted %q", got)
			}
		})
	}
}

func TestTheAuthorsOwnDeadlockIsReportedAndNotFatal(t *testing.T) {
	base := chain()
	c := live(with(base, resources{"own": handWritten(base["config"], base["app"])}))
	wantText(t, settle(t, &c).Condition(), "Unprotected: ", "The Composition's own Usages would deadlock a delete: config -> app (own)")
}

func TestARuleAgainstWhatLeavesIsNotFatal(t *testing.T) {
	c := steady(t, chain())
	delete(c.Desired, "app")
	c.Input = yaml("{rules: [{resource: config, uses: [app]}]}")
	if got := play(t, &c); got != "app" {
		t.Errorf("deleted %q", got)
	}
}

func TestAChangeOfKindWaitsForTheOldObjectsUsages(t *testing.T) {
	c := live(chain())
	c.Input = yaml("{replayDeletion: true}")
	settle(t, &c)
	c.Desired["app"] = res("example.org Other", "")
	kind := func(r harness.Result) string {
		return fmt.Sprint(r.Response.GetDesired().GetResources()["app"].GetResource().AsMap()["kind"])
	}
	r := reconcile(t, c)
	if wantEdges(t, c, r, "app -> config -> cluster"); kind(r) != "Object" {
		t.Errorf("the key went to a %s while a Usage by the Object is kept", kind(r))
	}
	r = settle(t, &c)
	if wantEdges(t, c, r, "config -> cluster"); kind(r) != "Other" {
		t.Errorf("the key still has a %s", kind(r))
	}
}

func TestNoUsageCompetesWithTheNamespaceThatItNeeds(t *testing.T) {
	c := harness.Case{XR: harness.XR(""), Desired: pair("new/u", "new/t")}
	wantEdges(t, c, reconcile(t, c), "by -> of")

	c.XR = listing(c.XR, c.Desired["by"], c.Desired["of"])
	r := reconcile(t, c)
	wantEdges(t, c, r, "")
	wantText(t, r.Condition(), "Pending: ", "by -> of")

	c.Observed = resources{"of": harness.Observe(c.XR, "of", c.Desired["of"])}
	wantEdges(t, c, reconcile(t, c), "by -> of")
}
