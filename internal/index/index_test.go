package index_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func TestCharts(t *testing.T) {
	type want struct {
		Name, Namespace string
		Local           bool
		Fields          []string
	}
	cases := map[string]struct {
		reason string
		args   string
		want   want
	}{
		"Set": {
			reason: "A name in set is a path, in which a backslash keeps a dot.",
			args: `{apiVersion: helm.crossplane.io/v1beta1, kind: Release, spec: {forProvider: {namespace: shop, chart: {name: web},
  set: [{name: 'annotations.example\.org/key', value: a}, {name: ingress.enabled, value: "false"}, {name: ingress.class, value: b}]}}}`,
			want: want{Name: "web", Namespace: "shop", Fields: []string{"example.org/key=a"}},
		},
		"ValuesAsText": {
			reason: "Argo CD takes values as YAML.",
			args: `{apiVersion: argoproj.io/v1alpha1, kind: Application, spec: {destination: {name: in-cluster, namespace: shop},
  source: {chart: web, helm: {values: "ingress: {class: alb}"}}}}`,
			want: want{Name: "web", Namespace: "shop", Local: true, Fields: []string{"class=alb"}},
		},
		"BadValuesAndAnotherCluster": {
			reason: "Values that do not parse are for Helm to report.",
			args:   `{apiVersion: argoproj.io/v1alpha1, kind: Application, spec: {destination: {name: east}, source: {chart: web, helm: {values: "a: ["}}}}`,
			want:   want{Name: "web"},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := harness.Case{XR: harness.XR(""), Desired: map[string]harness.Object{"it": harness.YAML[harness.Object]("%s", tc.args)}}
			a, err := analysis.Run(t.Context(), c.Source(), nil)
			if err != nil {
				t.Fatal(err)
			}
			chart := index.New(t.Context(), a.Inventory).Charts[0]
			got := want{Name: chart.Install.Name, Namespace: chart.Namespace, Local: chart.Cluster.IsLocal()}
			for _, f := range chart.Fields {
				if f.Text != "" {
					got.Fields = append(got.Fields, f.Key+"="+f.Text)
				}
			}
			slices.Sort(got.Fields)
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\nNew(...): -want chart, +got:\n%s", tc.reason, diff)
			}
		})
	}
}
