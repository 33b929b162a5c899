package explain

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// output runs the command on standard input.
func output(tb testing.TB, c Command, stdin string) (string, error) {
	tb.Helper()
	out, _, err := outputs(tb, c, stdin)
	return out, err
}

func outputs(tb testing.TB, c Command, stdin string) (stdout, stderr string, err error) {
	tb.Helper()
	var out, problems strings.Builder
	err = c.run(tb.Context(), strings.NewReader(stdin), &out, &problems, format.Terminal{Width: format.DefaultWidth})
	return out.String(), problems.String(), err
}

func mustOutput(tb testing.TB, c Command, stdin string) string {
	tb.Helper()
	out, err := output(tb, c, stdin)
	if err != nil {
		tb.Fatal(err)
	}
	return out
}

// explained returns the report, by way of its JSON.
func explained(tb testing.TB, c Command, stdin string) report.Report {
	tb.Helper()
	c.Output = "json"
	var r report.Report
	if err := json.Unmarshal([]byte(mustOutput(tb, c, stdin)), &r); err != nil {
		tb.Fatal(err)
	}
	return r
}

func documents(tb testing.TB, objects []harness.Object) string {
	tb.Helper()
	var b strings.Builder
	for _, o := range objects {
		text, err := yaml.Marshal(o)
		if err != nil {
			tb.Fatal(err)
		}
		b.WriteString("---\n" + string(text))
	}
	return b.String()
}

func tempFile(tb testing.TB, content string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "input.yaml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

// platform is an XR with a cluster, its ProviderConfig, and Objects that use it.
func platform(objects int) harness.Case {
	c := harness.Case{XR: harness.XR(""), Desired: map[string]harness.Object{
		"cluster": harness.YAML[harness.Object](`{apiVersion: container.gcp.upbound.io/v1beta1, kind: Cluster, metadata: {name: gke, annotations: {crossplane.io/external-name: prod}},
			spec: {forProvider: {location: europe-west1, deletionProtection: false}, writeConnectionSecretToRef: {namespace: infra, name: kubeconfig}}}`),
		"config": harness.YAML[harness.Object](`{apiVersion: kubernetes.crossplane.io/v1alpha1, kind: ProviderConfig, metadata: {name: gke},
			spec: {credentials: {source: Secret, secretRef: {namespace: infra, name: kubeconfig, key: kubeconfig}}}}`),
	}}
	for i := range objects {
		c.Desired[fmt.Sprint("app-", i)] = harness.YAML[harness.Object](`{apiVersion: kubernetes.crossplane.io/v1alpha2, kind: Object, metadata: {name: app-%[1]d},
			spec: {deletionPolicy: Delete, providerConfigRef: {name: gke}, forProvider: {manifest: {apiVersion: v1, kind: ConfigMap, metadata: {namespace: apps, name: settings-%[1]d}, data: {level: debug}}}}}`, i)
	}
	c.Input = harness.Object{"requestLimit": "1Gi"}
	c.Limits.MaxResponseSize = 1 << 30
	return c
}

// cluster returns what kubectl would get once the function has run, the XR first.
func cluster(tb testing.TB, c harness.Case) ([]harness.Object, harness.Edges) {
	tb.Helper()
	c = c.Applied()
	r, err := c.Reconcile(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	edges := c.Edges(r)
	for key, u := range r.Usages() {
		c.Observed[key] = harness.Observe(c.XR, key, u.Body.Struct().AsMap())
	}
	objects := []harness.Object{c.XR.Without("spec", "resourceRefs").Without("spec", "crossplane", "resourceRefs")}
	for _, key := range slices.Sorted(maps.Keys(c.Observed)) {
		objects = append(objects, c.Observed[key].Without("metadata", "managedFields"))
	}
	return append(objects, c.Live...), edges
}

// beingDeleted returns a cluster's objects just after a background delete of its XR.
func beingDeleted(objects []harness.Object) []harness.Object {
	var left []harness.Object
	for _, o := range objects[1:] {
		if o["kind"] == "Object" {
			o = o.Terminating()
		}
		left = append(left, o.With("Background", "metadata", "annotations", object.AnnotationDeletionAttempt))
	}
	return left
}
