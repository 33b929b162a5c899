package behaviour

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func pair(by, of string) resources {
	return resources{"by": annotated(res("example.org User "+by, ""), prefix+"uses", "of"), "of": res("example.org Target "+of, "")}
}

func only(t *testing.T, r harness.Result) usage.Usage {
	t.Helper()
	all := slices.Collect(maps.Values(r.Usages()))
	if len(all) != 1 {
		t.Fatalf("want one Usage, got %d", len(all))
	}
	return all[0]
}

// Format 1 is in users' clusters. Changing any name or label here needs a migration.
func TestStoredFormat(t *testing.T) {
	r := reconcile(t, harness.Case{XR: harness.XR(""), Desired: pair("a/u", "t")})
	const name = "demo-user-uses-target-af5f9f324465"
	want := yaml(`{apiVersion: protection.crossplane.io/v1beta1, kind: Usage,
		metadata: {name: %s, namespace: a, labels: {%[2]sformat: "1", %[2]sof: "6099e9edcee9", %[2]sby: "85e2394e76e2"}},
		spec: {replayDeletion: false, reason: "by (User u) uses of (Target t): Rules, annotation on by",
			by: {apiVersion: example.org/v1, kind: User, resourceRef: {name: u}},
			of: {apiVersion: example.org/v1, kind: Target, resourceRef: {name: t, namespace: ""}}}}`, name, prefix)
	if diff := cmp.Diff(map[string]any(want), r.Response.GetDesired().GetResources()[name].GetResource().AsMap()); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}

func TestScopes(t *testing.T) {
	cases := map[string]struct{ by, of, want string }{
		"ClusterOfCluster":       {"u", "t", "ClusterUsage in , of in <nil>"},
		"NamespacedOfSame":       {"a/u", "a/t", "Usage in a, of in <nil>"},
		"NamespacedOfAnother":    {"a/u", "b/t", "Usage in a, of in b"},
		"ClusterOfNamespaced":    {"u", "a/t", "Usage in a, of in <nil>"},
		"NamespacedOfClusterOne": {"a/u", "t", "Usage in a, of in "},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := live(pair(tc.by, tc.of))
			r := settle(t, &c)
			u := only(t, r).Body
			if got := fmt.Sprintf("%s in %s, of in %v", u.Ref().Kind, u.Ref().Namespace, u.Get("spec", "of", "resourceRef", "namespace").AsInterface()); got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
			wantEdges(t, c, r, "by -> of")
		})
	}
}

func TestEachReleaseGetsWhatItUnderstands(t *testing.T) {
	legacyXR := harness.XR("").Without("spec", "crossplane")
	cases := map[string]struct {
		release harness.Release
		xr      obj
		of      string
		input   string
		want    []usage.Type
	}{
		"V117":                     {release: harness.V117, xr: legacyXR, of: "t", want: []usage.Type{usage.Legacy}},
		"V120":                     {release: harness.V120, xr: legacyXR, of: "t", want: []usage.Type{usage.Legacy}},
		"V120HasNoNamespacedUsage": {release: harness.V120, xr: legacyXR, of: "a/t"},
		"V20LegacyXR":              {release: harness.V20, xr: legacyXR, of: "t", want: []usage.Type{usage.Legacy}},
		"V20LegacyXRNamespacedEnd": {release: harness.V20, xr: legacyXR, of: "a/t", want: []usage.Type{usage.Namespaced}},
		"V20":                      {release: harness.V20, xr: harness.XR(""), of: "t", want: []usage.Type{usage.Cluster}},
		"V24LegacyXR":              {xr: legacyXR, of: "t", want: []usage.Type{usage.Cluster}},
		"Overridden":               {xr: legacyXR, of: "t", input: "usageAPI: apiextensions.crossplane.io", want: []usage.Type{usage.Legacy}},
		"OverriddenNamespacedEnd":  {xr: legacyXR, of: "a/t", input: "usageAPI: apiextensions.crossplane.io", want: []usage.Type{usage.Namespaced}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := harness.Case{Release: tc.release, XR: tc.xr, Desired: with(pair("u", tc.of), resources{"vpc": mr("ec2.aws.upbound.io VPC", "")}), Input: yaml("{" + tc.input + "}")}.Applied()
			r := settle(t, &c)
			var got []usage.Type
			for _, u := range r.Usages() {
				got = append(got, u.Type)
			}
			if !slices.Equal(got, tc.want) {
				t.Errorf("got types %v, want %v", got, tc.want)
			}
			if tc.want == nil {
				wantText(t, r.Condition(), "Unprotected: ", "Crossplane v1 has no Usage for namespaced resources: by -> of")
			} else if tc.release.IsV1() && r.Response.GetRequirements().GetResources() != nil {
				t.Error("v1 does not read requirements.resources")
			}
		})
	}
}

func TestAnXRKeepsItsAPIUntilTheInputSaysOtherwise(t *testing.T) {
	c := harness.Case{Release: harness.V120, XR: harness.XR("").Without("spec", "crossplane"), Desired: pair("u", "t")}.Applied()
	settle(t, &c)
	c.Release = harness.V24
	if got := only(t, reconcile(t, c)).Type; got != usage.Legacy {
		t.Errorf("an upgrade changed the type to %v", got)
	}
	c.Input = yaml("{usageAPI: protection.crossplane.io}")
	wantEdges(t, c, reconcile(t, c), "by -> of; by -> of")
	if got := only(t, settle(t, &c)).Type; got != usage.Cluster {
		t.Errorf("the input left the type at %v", got)
	}
}

func TestUnnamedResources(t *testing.T) {
	desired := resources{"by": annotated(res("example.org User", ""), prefix+"uses", "of"), "of": res("example.org Target", "metadata: {generateName: %s-}", strings.Repeat("p", 60))}
	u := only(t, reconcile(t, harness.Case{XR: harness.XR(""), Desired: desired}))
	if got, want := u.By.Name+" "+u.Of.Name, "demo-7f328ee5723a "+strings.Repeat("p", 50)+"-a9193a471cdb"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	old := harness.Case{Release: harness.V20, XR: harness.XR(""), Desired: desired}
	r := reconcile(t, old)
	wantEdges(t, old, r, "")
	wantText(t, r.Condition(), "Pending: ", "names of by, of")

	old.Observed = resources{"by": res("example.org User random", ""), "of": res("example.org Target other", "")}
	if u = only(t, reconcile(t, old)); u.By.Name != "random" || u.Of.Name != "other" {
		t.Errorf("observed names lost to %s and %s", u.By.Name, u.Of.Name)
	}
}

func TestNamesAreValidAndUnique(t *testing.T) {
	seen := map[string]bool{}
	for _, xr := range []obj{harness.XR(""), harness.XR("a"), harness.XR("b"), harness.XR("").With("Other", "kind"), harness.XR("").With("--Ünï.code"+strings.Repeat("x", 200), "metadata", "name")} {
		for key := range reconcile(t, harness.Case{XR: xr, Desired: pair("u", "t")}).Usages() {
			if errs := validation.IsDNS1123Label(key); len(errs) > 0 || seen[key] || !usage.NamedByUs(key) {
				t.Errorf("%q: errors %v, repeated %t", key, errs, seen[key])
			}
			seen[key] = true
		}
	}
	if len(seen) != 5 {
		t.Errorf("got %d names, want 5", len(seen))
	}
}

func TestReductionGoesOnlyThroughWhatExists(t *testing.T) {
	c := live(things("a", "b", "c"))
	c.Input = yaml("{rules: [{resource: a, uses: [b, c]}, {resource: b, uses: [c]}]}")
	wantEdges(t, c, reconcile(t, c), "a -> b -> c")
	delete(c.Observed, "b")
	wantEdges(t, c, reconcile(t, c), "a -> b -> c; a -> c")
	clear(c.Observed)
	wantEdges(t, c, reconcile(t, c), "a -> b -> c")
}

func TestReplay(t *testing.T) {
	c := live(pair("u", "t"))
	if only(t, settle(t, &c)).Replays() {
		t.Error("replay is on by default")
	}
	c.Input = yaml("{replayDeletion: true}")
	if !only(t, settle(t, &c)).Replays() {
		t.Error("replay is off though asked for")
	}

	unlinked := c
	unlinked.Desired = with(c.Desired, resources{"by": c.Desired["by"].Without("metadata", "annotations")})
	if only(t, reconcile(t, unlinked)).Replays() {
		t.Error("a Usage that is to retire still replays")
	}
	wantEdges(t, unlinked, settle(t, &unlinked), "")

	c.Observed["of"] = annotated(c.Observed["of"], "usage.crossplane.io/deletion-attempt-with-policy", "Background")
	if only(t, reconcile(t, c)).Replays() {
		t.Error("replay is on after a refused delete")
	}
}

func TestConditionIsTrueOnlyOnceUsagesAreReady(t *testing.T) {
	c := live(chain())
	wantText(t, reconcile(t, c).Condition(), "Pending: ", "app -> config, config -> cluster")
	if got, want := settle(t, &c).Condition(), "Ordered: The order takes 2 Usages for 3 resources"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAUsageThatHasLostItsLabelIsTouchedUntilItIsBack(t *testing.T) {
	c := steady(t, pair("u", "t"))
	for key := range reconcile(t, c).Usages() {
		c.Observed[key] = c.Observed[key].With([]any{map[string]any{"kind": "User", "name": "u"}}, "metadata", "ownerReferences")
	}
	for label, want := range map[string]string{"": "true Pending: ", "true": " Ordered: "} {
		c.Observed["of"] = c.Observed["of"].With(label, "metadata", "labels", "crossplane.io/in-use")
		r := reconcile(t, c)
		if got := only(t, r).Body.Label(usage.LabelLapsed) + " " + r.Condition(); !strings.HasPrefix(got, want) {
			t.Errorf("with in-use %q, got %q, want %q", label, got, want)
		}
	}
}
