package inventory_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func build(t *testing.T, c harness.Case) *inventory.Inventory {
	t.Helper()
	inv, err := inventory.Load(c.Source(), config.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return inv.Inventory
}

func thing(kind, name string) harness.Object {
	return harness.YAML[harness.Object]("{apiVersion: example.org/v1, kind: %s, metadata: {name: %s}}", kind, name)
}

func TestLoad(t *testing.T) {
	type resources = map[string]harness.Object
	a := thing("Thing", "a")
	cases := map[string]struct {
		reason            string
		desired, observed resources
		want              string
	}{
		"New":         {reason: "It has a name before it exists.", desired: resources{"k": a}, want: "k=a"},
		"KeepsName":   {reason: "Crossplane keeps the observed name.", desired: resources{"k": thing("Thing", "b")}, observed: resources{"k": a}, want: "k=a exists"},
		"Leaving":     {reason: "Nothing desires it.", observed: resources{"k": a}, want: "k=a exists leaving"},
		"NewKey":      {reason: "It is one resource, and is not leaving.", desired: resources{"new": a}, observed: resources{"old": a}, want: "new=a exists; moves from old"},
		"TwoKeys":     {reason: "Both desire one resource.", desired: resources{"k": a, "l": a}, want: "k=a"},
		"AnotherKind": {reason: "The new one inherits the name, and the old one is left behind.", desired: resources{"k": thing("Other", "b")}, observed: resources{"k": a}, want: "k=a; abandons Thing"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			inv := build(t, harness.Case{XR: harness.XR(""), Desired: tc.desired, Observed: tc.observed})
			var got []string
			for _, r := range inv.Resources {
				got = append(got, r.Key+"="+r.Name+map[bool]string{true: " exists"}[r.Exists()]+map[bool]string{true: " leaving"}[r.Leaving])
			}
			for _, m := range inv.Moves {
				got = append(got, "moves from "+m.From)
			}
			for _, r := range inv.Abandoned {
				got = append(got, "abandons "+r.Kind)
			}
			if diff := cmp.Diff(tc.want, strings.Join(got, "; ")); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func TestEffect(t *testing.T) {
	xr := harness.XR("")
	ready := harness.Observe(xr, "usage", harness.Usage(thing("Thing", "by"), thing("Thing", "of"))).
		With([]any{map[string]any{"kind": "Thing", "name": "by"}}, "metadata", "ownerReferences")
	cases := map[string]struct {
		usage harness.Object
		inUse bool
		want  inventory.Effect
	}{
		"NotReady":             {usage: ready.Without("status").Without("metadata", "ownerReferences"), want: inventory.Starting},
		"Ready":                {usage: ready, inUse: true, want: inventory.Blocking},
		"LabelLost":            {usage: ready, want: inventory.Lapsed},
		"DeletedWithItsXR":     {usage: ready.Terminating(), inUse: true, want: inventory.Blocking},
		"LetGo":                {usage: ready.Terminating().Without("metadata", "labels"), inUse: true, want: inventory.Going},
		"DeletedAndUnlabelled": {usage: ready.Terminating(), want: inventory.Defunct},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := harness.Case{XR: xr, Desired: map[string]harness.Object{"by": thing("Thing", "by"), "of": thing("Thing", "of")}}.Applied()
			if c.Observed["usage"] = tc.usage; tc.inUse {
				c.Observed["of"] = c.Observed["of"].With("true", "metadata", "labels", "crossplane.io/in-use")
			}
			if got := build(t, c).Usages[0].Effect; got != tc.want {
				t.Errorf("got effect %d, want %d", got, tc.want)
			}
		})
	}
}
