package object_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func TestAppliedBy(t *testing.T) {
	const (
		// The SHA-256 of "demoPlatform.example.org".
		ours     = "manager: apiextensions.crossplane.io/composed/b5e8e79babb5905ea10cd1fe189792e89634d2aa5e2d09ae99e8d4ba691bf21c, operation: Apply"
		another  = "manager: apiextensions.crossplane.io/composed/0000, operation: Apply"
		provider = "manager: provider, operation: Update"
	)
	cases := map[string]struct {
		spec, managed string
		// want is empty where nothing may be applied.
		want string
	}{
		"LeavesOutWhatOthersOwn": {
			spec:    `{a: 1, late: 2, atomic: {x: [1]}}`,
			managed: `{` + ours + `, fieldsV1: {f:spec: {f:a: {}, f:atomic: {}, f:gone: {}}}}, {` + provider + `, fieldsV1: {f:spec: {f:late: {}}}}`,
			want:    `{a: 1, atomic: {x: [1]}}`,
		},
		"MapAppliedEmpty": {
			spec:    `{forProvider: {late: 2}}`,
			managed: `{` + ours + `, fieldsV1: {f:spec: {f:forProvider: {}}}}, {` + provider + `, fieldsV1: {f:spec: {f:forProvider: {f:late: {}}}}}`,
			want:    `{forProvider: {}}`,
		},
		"KeyedListsAndSets": {
			spec:    `{ports: [{port: 1, protocol: TCP, name: a, node: 9}, {port: 2, protocol: TCP}], ids: [c, b, a]}`,
			managed: `{` + ours + `, fieldsV1: {f:spec: {f:ports: {'k:{"port":1,"protocol":"TCP"}': {.: {}, f:port: {}, f:name: {}}}, f:ids: {'v:"a"': {}, 'v:"c"': {}}}}}`,
			want:    `{ports: [{port: 1, protocol: TCP, name: a}], ids: [c, a]}`,
		},
		"OwnEntryAmongSeveral": {
			spec:    `{a: 1, b: 2}`,
			managed: `{` + another + `, fieldsV1: {f:spec: {f:b: {}}}}, {` + ours + `, fieldsV1: {f:spec: {f:a: {}}}}`,
			want:    `{a: 1}`,
		},
		"NoEntry":        {spec: `{a: 1}`, managed: `{` + provider + `, fieldsV1: {f:spec: {}}}`},
		"AnotherVersion": {spec: `{a: 1}`, managed: `{` + ours + `, apiVersion: v0, fieldsV1: {f:spec: {}}}`},
		"UnknownMember":  {spec: `{a: [1]}`, managed: `{` + ours + `, fieldsV1: {f:spec: {f:a: {"i:0": {}}}}}`},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			observed := harness.YAML[harness.Object](`{apiVersion: v1, kind: K, metadata: {name: x, uid: u, managedFields: [%s]}, spec: %s, status: {s: 1}}`, tc.managed, tc.spec)
			got, err := observed.View().AppliedBy(object.NewRef("example.org/v1", "Platform", "", "demo").ID)
			if (err != nil) != (tc.want == "") {
				t.Fatalf("error: %v", err)
			}
			if err != nil {
				return
			}
			want := harness.YAML[map[string]any](`{apiVersion: v1, kind: K, metadata: {name: x}, spec: %s}`, tc.want)
			if diff := cmp.Diff(want, got.Struct().AsMap()); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}
		})
	}
}
