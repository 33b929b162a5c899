package explain

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/test/corpus"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func TestEdgesOfALiveXRAreTheFunctionsUsages(t *testing.T) {
	for _, c := range corpus.All() {
		objects, want := cluster(t, c.Case)
		for name, input := range map[string][]harness.Object{"WithXR": objects, "WithoutXR": objects[1:]} {
			t.Run(c.Name+"/"+name, func(t *testing.T) {
				var got harness.Edges
				for _, e := range explained(t, Command{}, documents(t, input)).XRs[0].Edges {
					// The harness lets two nested resources share a key.
					by, _, _ := strings.Cut(e.By, ":")
					of, _, _ := strings.Cut(e.Of, ":")
					got = append(got, by+" -> "+of)
					if e.Usage == "" {
						t.Errorf("the Usage of %s by %s is in the input, but was not found", e.Of, e.By)
					}
				}
				slices.Sort(got)
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("-want, +got:\n%s", diff)
				}
			})
		}
	}
}

func edgesOf(t *testing.T, c Command, objects []harness.Object) []string {
	t.Helper()
	c.Output = "edges"
	var edges []string
	for line := range strings.Lines(mustOutput(t, c, documents(t, objects))) {
		edge, _, _ := strings.Cut(line, "  #")
		edges = append(edges, edge)
	}
	return edges
}

func TestAnXRBeingDeletedKeepsItsOrder(t *testing.T) {
	objects, _ := cluster(t, platform(1))
	want := explained(t, Command{}, documents(t, objects)).XRs[0]
	want.State = report.XRDeleting
	objects[0] = objects[0].Terminating()
	if diff := cmp.Diff(want, explained(t, Command{}, documents(t, objects)).XRs[0]); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}

func TestAProviderConfigOfAnotherXR(t *testing.T) {
	c := platform(1)
	app := c.Desired["app-0"]
	delete(c.Desired, "app-0")
	objects, _ := cluster(t, c)
	tenant := harness.XR("").With("tenant", "metadata", "name").With("tenant-uid", "metadata", "uid").Without("metadata", "labels")
	objects = append(objects, harness.Observe(tenant, "app", app))
	if diff := cmp.Diff([]string{"app -> ProviderConfig/gke"}, edgesOf(t, Command{Flags: load.Flags{XR: "tenant"}}, objects)); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}

func TestASecretThatCarriesAConnectionDetail(t *testing.T) {
	const secret = `{apiVersion: v1, kind: Secret, metadata: {namespace: infra, name: %s}, data: {kubeconfig: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCg==}}`
	c := platform(0)
	c.Desired["copy"] = harness.YAML[harness.Object](secret, "copy")
	c.Live = []harness.Object{harness.YAML[harness.Object](secret, "kubeconfig")}
	objects, _ := cluster(t, c)
	if diff := cmp.Diff([]string{"config -> cluster", "copy -> cluster"}, edgesOf(t, Command{}, objects)); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}

func TestAStoryGoesThroughNestedXRs(t *testing.T) {
	c := platform(1)
	app := c.Desired["app-0"]
	delete(c.Desired, "app-0")
	c.Desired["apps"] = harness.Object{"apiVersion": "example.org/v1", "kind": "Apps"}
	c.Nest("apps", map[string]harness.Object{"app": app})
	objects, _ := cluster(t, c)
	var got []string
	for _, r := range explained(t, Command{Resource: "config"}, documents(t, objects)).XRs[0].Resources {
		got = append(got, r.Key)
	}
	if diff := cmp.Diff([]string{"apps", "apps/app", "config"}, got); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}
