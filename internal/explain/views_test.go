package explain

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// asRendered returns a cluster's objects as crossplane render prints them: with no UID and no status.
func asRendered(objects []harness.Object) []harness.Object {
	rendered := make([]harness.Object, len(objects))
	for i, o := range objects {
		rendered[i] = o.Without("status").Without("metadata", "uid").Without("metadata", "finalizers")
	}
	return rendered
}

func withoutUsages(objects []harness.Object) []harness.Object {
	return slices.DeleteFunc(slices.Clone(objects), harness.Object.IsUsage)
}

// provedByStatus is an XR whose one edge only a status shows: the subnet has the id that the network was given.
func provedByStatus() harness.Case {
	c := harness.Case{XR: harness.XR(""), Desired: map[string]harness.Object{
		"network": harness.YAML[harness.Object](`{apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, spec: {forProvider: {}}}`),
		"subnet":  harness.YAML[harness.Object](`{apiVersion: ec2.aws.upbound.io/v1beta1, kind: Subnet, spec: {forProvider: {vpcId: vpc-0a1b2c3d4e5f67890}}}`),
	}}
	c.Observed = map[string]harness.Object{
		"network": harness.Observe(c.XR, "network", c.Desired["network"].With("vpc-0a1b2c3d4e5f67890", "status", "atProvider", "id")),
	}
	return c
}

func TestViewsOfOneXR(t *testing.T) {
	live, _ := cluster(t, provedByStatus())
	withUsage, plain := asRendered(live), withoutUsages(asRendered(live))
	network := live[slices.IndexFunc(live, func(o harness.Object) bool { return o["kind"] == "VPC" })].Without("metadata", "uid")
	// All that crossplane render asks of an observed resource.
	observed := network.Without("spec").With(map[string]any{
		"name": network.View().Ref().Name, "annotations": map[string]any{object.AnnotationKey: "network"},
	}, "metadata")
	found := []string{"subnet -> network"}

	cases := map[string]struct {
		reason  string
		objects []harness.Object
		input   string
		want    []string
	}{
		"RenderAlone":       {reason: "Nothing shows the edge.", objects: plain},
		"TheFunctionsWord":  {reason: "The function saw a status that its output lacks.", objects: withUsage, want: found},
		"StatusWithoutUID":  {reason: "A status counts wherever it comes from.", objects: append(slices.Clone(plain[:1]), plain[2], network), want: found},
		"RenderAndObserved": {reason: "The two are one resource.", objects: append(slices.Clone(plain), observed), want: found},
		"ObservedAndRender": {reason: "The order of the files does not matter.", objects: append([]harness.Object{observed}, plain...), want: found},
		"UnderAnotherName": {
			reason:  "A render that was not given the observed resources makes up other names.",
			objects: append(slices.Clone(withUsage), observed.With("demo-x7k2p", "metadata", "name")), want: found,
		},
		"WithTheXRsOwnFile": {reason: "It is the XR of the render.", objects: append(slices.Clone(withUsage), harness.XR("").Without("metadata", "uid")), want: found},
		"RuleAgainstIt":     {reason: "A rule that is being tried wins.", objects: withUsage, input: "rules: [{resource: network, uses: [subnet]}]", want: []string{"network -> subnet"}},
		"Ignored":           {reason: "The function would retire its Usage.", objects: live, input: "rules: [{resource: subnet, ignores: [network]}]"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := Command{}
			if tc.input != "" {
				c.Flags = load.Flags{Input: tempFile(t, input(tc.input))}
			}
			if xrs := explained(t, c, documents(t, tc.objects)).XRs; len(xrs) != 1 || len(xrs[0].Resources) != 2 {
				t.Fatalf("%s\nwant one XR of two resources, got %+v", tc.reason, xrs)
			}
			if diff := cmp.Diff(tc.want, edgesOf(t, c, tc.objects)); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func TestTheUsageOfARuleThatIsGone(t *testing.T) {
	c := provedByStatus()
	c.Observed, c.Input = nil, harness.YAML[harness.Object](input("rules: [{resource: network, uses: [subnet]}]"))
	objects, _ := cluster(t, c)
	if diff := cmp.Diff([]string{"network -> subnet"}, edgesOf(t, Command{}, objects)); diff != "" {
		t.Errorf("where the input is not given: -want, +got:\n%s", diff)
	}
	if got := edgesOf(t, Command{Flags: load.Flags{Input: tempFile(t, input(""))}}, objects); got != nil {
		t.Errorf("with an input that lacks the rule: want no edge, got %q", got)
	}
}

func TestRendersOfAParentAndItsComposedXR(t *testing.T) {
	c := platform(1)
	app := c.Desired["app-0"]
	delete(c.Desired, "app-0")
	c.Desired["apps"] = harness.Object{"apiVersion": "example.org/v1", "kind": "Apps"}
	c.Nest("apps", map[string]harness.Object{"app": app})
	live, want := cluster(t, c)

	// The composed XR has its spec in the parent's render, and lists its resources only in its own.
	all := asRendered(live)
	last := len(all) - 1
	parent, inner := slices.Clone(all[:last]), all[1]
	parent[1] = inner.Without("spec", "resourceRefs")
	child := []harness.Object{inner.With(map[string]any{"name": inner.View().Ref().Name}, "metadata"), all[last]}
	olderChild := []harness.Object{child[0].Without("spec"), child[1]}

	for name, objects := range map[string][]harness.Object{
		"ParentFirst": slices.Concat(parent, child), "ChildFirst": slices.Concat(child, parent), "WithNoResourceRefs": slices.Concat(parent, olderChild),
	} {
		t.Run(name, func(t *testing.T) {
			var got harness.Edges
			for _, e := range explained(t, Command{Strict: true}, documents(t, withoutUsages(objects))).XRs[0].Edges {
				got = append(got, e.By+" -> "+e.Of)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}
		})
	}
	t.Run("ParentAlone", func(t *testing.T) {
		out := strings.Join(strings.Fields(mustOutput(t, Command{Output: "text"}, documents(t, parent))), " ")
		for _, want := range []string{"Object app-0 uses ProviderConfig gke", "apps is a composed XR"} {
			if !strings.Contains(out, want) {
				t.Errorf("want %q in:\n%s", want, out)
			}
		}
	})
}
