package behaviour

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func nest(children map[string]resources) harness.Case {
	c := harness.Case{XR: harness.XR(""), Desired: resources{}}
	for key, inner := range children {
		c.Desired[key] = res("example.org Part "+key, "")
		c.Nest(key, inner)
	}
	return c
}

func pick(all resources, keys ...string) resources {
	out := resources{}
	for _, key := range keys {
		out[key] = all[key]
	}
	return out
}

// crossplane 6393 and 5301, among others.
func TestNested(t *testing.T) {
	base := with(chain(), resources{"nodes": nodes("c"), "ours": res("protection.crossplane.io ClusterUsage b-object-uses-providerconfig-0123456789ab", "")})
	cases := map[string]struct {
		children    map[string]resources
		input, want string
	}{
		"LeafUsesTheXR": {children: map[string]resources{"a": pick(base, "cluster", "config"), "b": pick(base, "app")}, want: "b/app -> a"},
		"ConfigBesideItsUsers": {
			children: map[string]resources{"a": pick(base, "cluster"), "b": pick(base, "config", "app")}, want: "b/app -> b/config -> a",
		},
		"InnerXROrdersItself": {children: map[string]resources{"a": pick(base, "cluster"), "b": pick(base, "config", "app", "ours")}, want: "b/config -> a"},
		"EachUsesTheOther": {
			children: map[string]resources{"a": pick(base, "cluster", "app"), "b": pick(base, "config")}, want: "a/app -> b/config -> a/cluster",
		},
		"NodesBesideTheirUsers": {
			children: map[string]resources{"a": pick(base, "cluster", "config"), "b": pick(base, "nodes", "app")}, want: "b/app -> a/config -> b/nodes -> a/cluster",
		},
		"StatedOfAnXRMeansItsLeaves": {children: map[string]resources{"a": things("x"), "b": pick(base, "app", "nodes")}, input: "rules: [{resource: b, uses: [a]}]", want: "b/app b/nodes -> a"},
		"Disabled":                   {children: map[string]resources{"a": pick(base, "cluster", "config"), "b": pick(base, "app")}, input: "disable: [Nested]"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := nest(tc.children)
			c.Input = yaml("{" + tc.input + "}")
			wantEdges(t, c, settle(t, &c), tc.want)
		})
	}
}

func TestNestingSettlesWithinCrossplanesRounds(t *testing.T) {
	for depth, want := range map[int]string{3: "Ordered: The order takes 2 Usages", 4: "past the limit of 3 nested XRs"} {
		for _, release := range []harness.Release{harness.V117, harness.V20, harness.V24} {
			c := harness.Case{Release: release, XR: harness.XR("").Without("spec", "crossplane"), Desired: with(pick(chain(), "cluster", "config"), resources{"top": res("example.org Part top", "")})}
			children := pick(chain(), "app")
			for level := 1; level < depth; level++ {
				children = resources{"inner": c.Adopt(res(fmt.Sprint("example.org Part level-", level), "metadata: {uid: u%d}", level), children)}
			}
			c.Nest("top", children)
			c = c.Applied()
			// A removal adds the last round.
			c.Observed["gone"] = harness.Observe(c.XR, "gone", res("example.org Thing gone", ""))
			wantKept(t, reconcile(t, c), "cluster config top")
			delete(c.Observed, "gone")
			wantText(t, settle(t, &c).Condition(), want)
		}
	}
}

func TestALeavingXRIsHeldForTheLeavesOfAnother(t *testing.T) {
	c := nest(map[string]resources{"a": pick(chain(), "cluster", "config"), "b": pick(chain(), "app")})
	settle(t, &c)
	clear(c.Desired)
	if got := play(t, &c); got != "b" {
		t.Errorf("while b's leaf exists, deleted %q", got)
	}
	c.Live = slices.DeleteFunc(c.Live, func(o obj) bool { return o["kind"] == "Object" })
	if got := play(t, &c); got != "a" {
		t.Errorf("once it is gone, deleted %q", got)
	}
}

func TestAFailingXRIsNotAskedForUnknownKindsAndKeepsItsUsages(t *testing.T) {
	c := nest(map[string]resources{"a": pick(chain(), "cluster", "config"), "b": pick(chain(), "app")})
	settle(t, &c)
	c.Observed["a"] = c.Observed["a"].With([]any{map[string]any{"type": "Synced", "status": "False", "reason": "ReconcileError"}}, "status", "conditions")
	r := settle(t, &c)
	wantEdges(t, c, r, "b/app -> a")
	wantText(t, r.Condition(), "Cannot see all that is inside a")
	for _, s := range r.Response.GetRequirements().GetResources() {
		if s.GetKind() == "Cluster" {
			t.Error("a kind that may not be served is required")
		}
	}
}

func TestALeafThatItsOwnXRIsRemovingLosesItsUsages(t *testing.T) {
	c := nest(map[string]resources{"a": pick(chain(), "cluster"), "b": pick(chain(), "config", "app")})
	settle(t, &c)
	i := slices.IndexFunc(c.Live, func(o obj) bool { return o["kind"] == "ProviderConfig" })
	c.Live[i] = annotated(c.Live[i], "usage.crossplane.io/deletion-attempt-with-policy", "Foreground").Without("metadata", "labels")
	wantEdges(t, c, settle(t, &c), "b/config -> a")
}

func TestOutside(t *testing.T) {
	owner := harness.Case{XR: harness.XR("").With("owner", "metadata", "name"), Desired: pick(chain(), "cluster", "config")}.Applied()
	settle(t, &owner)
	c := live(with(pick(chain(), "app"), resources{"plain": app("default", "other")}))
	c.Input, c.Live = yaml("{replayDeletion: true}"), slices.Collect(maps.Values(owner.Observed))

	r := settle(t, &c)
	wantEdges(t, c, r, "app -> ProviderConfig/c")
	wantText(t, r.Condition(), "Ordered: ")
	if only(t, r).Replays() {
		t.Error("a Usage of another XR's resource replays")
	}
	for _, s := range r.Response.GetRequirements().GetResources() {
		if s.GetMatchLabels() == nil {
			t.Errorf("%s is fetched, and would wake the XR", s.GetKind())
		}
	}

	clear(owner.Desired)
	owner.Live = slices.Collect(maps.Values(c.Observed))
	if got := play(t, &owner); got != "" {
		t.Errorf("the owner deleted %q, which another XR uses", got)
	}
	wantText(t, reconcile(t, owner).Condition(), "Holding config (until ClusterUsage demo-object-uses-providerconfig-")

	c.Input = yaml("{disable: [Outside]}")
	wantEdges(t, c, settle(t, &c), "")
}

func TestFollowSecrets(t *testing.T) {
	secret := func(kind, name string) obj {
		return res("core Secret system/c", "metadata: {ownerReferences: [{apiVersion: %s, name: %s, controller: true}]}", kind, name)
	}
	c := live(pick(chain(), "config"))
	c.Live = []obj{cluster(), c.XR, secret("eks.aws.upbound.io/v1, kind: Cluster", "c")}
	if r := settle(t, &c); r.Response.GetRequirements() != nil {
		t.Error("Secrets are fetched by default")
	}
	c.Input = yaml("{followSecrets: true}")
	wantEdges(t, c, settle(t, &c), "config -> Cluster/c")

	c.Live[2] = secret("example.org/v1, kind: Platform", "demo")
	wantEdges(t, c, settle(t, &c), "")
}

func TestXRsThatUseEachOtherGoOnlyOnceTheirLeavesAreProtected(t *testing.T) {
	c := nest(map[string]resources{"a": pick(chain(), "cluster", "app"), "b": pick(chain(), "config")})
	ready := settle(t, &c).Usages()
	clear(c.Desired)
	wantKept(t, reconcile(t, c), "")
	for key := range ready {
		c.Observed[key] = c.Observed[key].Without("status")
	}
	wantKept(t, reconcile(t, c), "a b")
}

func TestFollowSecretsAsksOnlyForWhatCrossplaneMayRead(t *testing.T) {
	cases := map[string]struct{ group, secretType, want string }{
		"AnotherOperatorsKind": {group: "external-secrets.io", secretType: "Opaque"},
		"AConnectionSecret":    {group: "example.org", secretType: "connection.crossplane.io/v1alpha1", want: "config -> Owner/o"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := live(pick(chain(), "config"))
			c.Input = yaml("{followSecrets: true}")
			c.Live = []obj{res(tc.group+" Owner o", ""), res("core Secret system/c", "type: %s, metadata: {ownerReferences: [{apiVersion: %s/v1, kind: Owner, name: o, controller: true}]}", tc.secretType, tc.group)}
			r := settle(t, &c)
			wantEdges(t, c, r, tc.want)
			asked := slices.ContainsFunc(slices.Collect(maps.Values(r.Response.GetRequirements().GetResources())), func(s *fnv1.ResourceSelector) bool { return s.GetKind() == "Owner" })
			if asked != (tc.want != "") {
				t.Errorf("the owner is required: %t", asked)
			}
		})
	}
}

func TestAComposedXRCanRemoveALeafThatItsParentProtects(t *testing.T) {
	base := with(chain(), resources{"old": nodes("c"), "new": nodes("c")})
	cases := map[string]struct{ remove, want, wantDeleted string }{
		"OneNodeGroup": {remove: "old", want: "b/app -> a/config -> b/new -> a/cluster; b/old -> a/cluster", wantDeleted: "old"},
		"WhatIsInUse":  {remove: "config", want: "b/app -> a/config -> b/new b/old -> a/cluster"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			children := map[string]resources{"a": pick(base, "cluster", "config"), "b": pick(base, "old", "new", "app")}
			parent := nest(children)
			settle(t, &parent)

			key := "a"
			if children[key][tc.remove] == nil {
				key = "b"
			}
			inner := harness.Case{XR: parent.Observed[key], Desired: children[key], Live: slices.Collect(maps.Values(parent.Observed))}.Applied()
			delete(inner.Desired, tc.remove)
			c := settle(t, &inner).Response.GetConditions()[0]
			parent.Observed[key] = inner.XR.With([]any{map[string]any{"type": c.GetType(), "status": "False", "message": c.GetMessage()}}, "status", "conditions")
			wantEdges(t, parent, settle(t, &parent), tc.want)

			inner.Live = slices.Collect(maps.Values(parent.Observed))
			if got := play(t, &inner); got != tc.wantDeleted {
				t.Errorf("deleted %q, want %q", got, tc.wantDeleted)
			}
		})
	}
}
