// Package upgrade tests that the function takes over the Usages of earlier releases.
package upgrade

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// A fixture is an XR. Its orders are written "by -> of".
type fixture struct {
	Reason    string                    `json:"reason"`
	Namespace string                    `json:"namespace"`
	Desired   map[string]harness.Object `json:"desired"`
	// Owners gives some resources a second owner.
	Owners map[string]string `json:"owners"`
	// Kept has the old Usages that stay. All others must go.
	Kept []string `json:"kept"`
	// Needed has more orders, which must hold throughout by any path.
	Needed []string `json:"needed"`
}

func TestUpgrade(t *testing.T) {
	cases := map[string]struct {
		xr, usages string
		release    harness.Release
		replay     bool
	}{
		"Cluster":           {xr: "cluster", usages: "cluster"},
		"ClusterOnV1":       {xr: "cluster", usages: "cluster-v1", release: harness.V120},
		"Objects":           {xr: "objects", usages: "objects"},
		"ObjectsWithReplay": {xr: "objects", usages: "objects-replay", replay: true},
		"Application":       {xr: "application", usages: "application"},
		"Deadlocks":         {xr: "deadlocks", usages: "deadlocks"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			f := read[fixture](t, tc.xr)
			c := harness.Case{XR: harness.XR(f.Namespace), Desired: f.Desired, Release: tc.release, Input: harness.Object{"replayDeletion": tc.replay}}
			if tc.release.IsV1() {
				c.XR = c.XR.Without("spec", "crossplane")
			}
			x := &cluster{Case: c.Applied(), t: t, needed: slices.Concat(f.Kept, f.Needed)}
			x.addOwners(f.Owners)
			for key, u := range read[map[string]harness.Object](t, "c5f018c/"+tc.usages) {
				x.Observed[key] = harness.Observe(x.XR, key, u)
			}

			before := x.usages()
			x.checkOrder()
			x.settle()

			var kept []string
			for key, u := range x.usages() {
				if old := before[key]; old != nil && !x.retired[key] {
					kept = append(kept, x.edge(u))
					if diff := cmp.Diff(stored(old), stored(u)); diff != "" {
						t.Errorf("%s: -before, +after:\n%s", key, diff)
					}
				}
			}
			slices.Sort(kept)
			if diff := cmp.Diff(f.Kept, kept); diff != "" {
				t.Errorf("%s\nUsages taken over: -want, +got:\n%s", f.Reason, diff)
			}
		})
	}
}

func read[T any](t *testing.T, name string) T {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	var v T
	if err := yaml.UnmarshalStrict(data, &v); err != nil {
		t.Fatal(err)
	}
	return v
}

// stored returns what the stored format fixes of a Usage.
func stored(u harness.Object) []any {
	meta := unstructured.Unstructured{Object: u}
	return []any{meta.GroupVersionKind(), meta.GetNamespace(), meta.GetName(), meta.GetLabels(), u.Without("spec", "reason")["spec"]}
}

// A cluster carries out responses as Crossplane would at its worst: a Usage goes
// at once, and a new one is ready only after the function has seen it waiting.
type cluster struct {
	harness.Case

	t       *testing.T
	needed  []string
	retired map[string]bool
}

func (x *cluster) addOwners(owners map[string]string) {
	for key, ownerKey := range owners {
		owner := unstructured.Unstructured{Object: x.Observed[ownerKey]}
		refs, _, _ := unstructured.NestedSlice(x.Observed[key], "metadata", "ownerReferences")
		refs = append(refs, map[string]any{"apiVersion": owner.GetAPIVersion(), "kind": owner.GetKind(), "name": owner.GetName(), "uid": string(owner.GetUID())})
		x.Observed[key] = x.Observed[key].With(refs, "metadata", "ownerReferences")
	}
}

func (x *cluster) usages() map[string]harness.Object {
	usages := maps.Clone(x.Observed)
	maps.DeleteFunc(usages, func(_ string, o harness.Object) bool { return !o.IsUsage() })
	return usages
}

// edge returns a Usage's ends, by their keys.
func (x *cluster) edge(u harness.Object) string {
	end := func(which string) string {
		spec := u.View().Object("spec", which)
		for key, o := range x.Observed {
			if ref := o.View().Ref(); ref.Kind == spec.String("kind") && ref.Name == spec.String("resourceRef", "name") {
				return key
			}
		}
		return "unknown"
	}
	return end("by") + " -> " + end("of")
}

// checkOrder requires a path of ready Usages for every needed order.
func (x *cluster) checkOrder() {
	x.t.Helper()
	var ready harness.Edges
	for _, u := range x.usages() {
		if u["status"] != nil {
			ready = append(ready, x.edge(u))
		}
	}
	for _, order := range x.needed {
		if by, of, _ := strings.Cut(order, " -> "); !ready.Leads(by, of) {
			x.t.Fatalf("No ready Usages keep %s. There are: %q", order, ready)
		}
	}
}

func (x *cluster) settle() {
	x.t.Helper()
	x.retired = map[string]bool{}
	for range 10 {
		before := x.usages()
		if x.reconcile(); cmp.Equal(before, x.usages()) {
			return
		}
	}
	x.t.Fatal("The Usages do not settle")
}

func (x *cluster) reconcile() {
	x.t.Helper()
	r, err := x.Reconcile(x.t.Context())
	if err != nil {
		x.t.Fatal(err)
	}
	desired := r.Usages()
	for key, u := range x.usages() {
		if _, ok := desired[key]; ok {
			continue
		}
		if u.View().Bool("spec", "replayDeletion") {
			x.t.Errorf("The Usage %s goes with replay on, which can delete what it protects", x.edge(u))
		}
		delete(x.Observed, key)
		x.retired[key] = true
	}
	x.checkOrder()
	for key, u := range desired {
		observed := harness.Observe(x.XR, key, u.Body.Struct().AsMap())
		if x.Observed[key] == nil {
			observed = observed.Without("status")
		}
		x.Observed[key] = observed
	}
}
