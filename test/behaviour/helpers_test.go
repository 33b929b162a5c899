// Package behaviour tests the function as a whole, one request or a few at a time.
package behaviour

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

type (
	obj       = harness.Object
	resources = map[string]harness.Object
)

const prefix = "deletionorder.fn.crossplane.io/"

func yaml(format string, args ...any) obj {
	return harness.YAML[obj](strings.ReplaceAll(format, "\t", " "), args...)
}

// res builds a resource from "group Kind [namespace/]name" and its other top-level fields.
func res(header, fields string, args ...any) obj {
	h := strings.Fields(header)
	o := yaml("{"+fields+"}", args...)
	o["apiVersion"], o["kind"] = strings.TrimPrefix(h[0]+"/v1", "core/"), h[1]
	if len(h) == 2 {
		return o
	}
	if namespace, name, ok := strings.Cut(h[2], "/"); ok {
		return o.With(namespace, "metadata", "namespace").With(name, "metadata", "name")
	}
	return o.With(h[2], "metadata", "name")
}

// mr builds a managed resource from its header and its parameters.
func mr(header, params string, args ...any) obj {
	return res(header, "spec: {forProvider: {"+params+"}}", args...)
}

func writing(o obj, secret string) obj {
	return o.With(map[string]any{"namespace": "system", "name": secret}, "spec", "writeConnectionSecretToRef")
}

func using(o obj, config string) obj { return o.With(config, "spec", "providerConfigRef", "name") }

func annotated(o obj, name, value string) obj {
	return o.With(value, "metadata", "annotations", name)
}

func withStatus(o obj, atProvider string) obj {
	return o.With(map[string]any(yaml("{"+atProvider+"}")), "status", "atProvider")
}

func config(group, name, secret string) obj {
	return res(group+" ProviderConfig "+name, "spec: {credentials: {source: Secret, secretRef: {namespace: system, name: %s, key: k}}}", secret)
}

func kubeConfig(name, secret string) obj { return config("kubernetes.crossplane.io", name, secret) }

func wrap(config string, manifest obj) obj {
	return using(res("kubernetes.crossplane.io Object", ""), config).With(map[string]any(manifest), "spec", "forProvider", "manifest")
}

func app(config, name string) obj { return wrap(config, res("apps Deployment default/"+name, "")) }

func release(config, chart, namespace string) obj {
	return using(mr("helm.crossplane.io Release", "chart: {name: %s}, namespace: %s", chart, namespace), config)
}

// cluster is called c, as its Secret is.
func cluster() obj { return writing(mr("eks.aws.upbound.io Cluster c", ""), "c") }

func nodes(cluster string) obj {
	return mr("eks.aws.upbound.io NodeGroup", "clusterNameRef: {name: %s}", cluster)
}

func handWritten(by, of obj) obj { return harness.Usage(by, of) }

// chain is app -> config -> cluster.
func chain() resources {
	return resources{"cluster": cluster(), "config": kubeConfig("c", "c"), "app": app("c", "web").With("web", "metadata", "name")}
}

func with(base resources, more resources) resources {
	out := maps.Clone(base)
	maps.Copy(out, more)
	return out
}

// live returns an XR whose resources exist. Their status, if any, is only observed.
func live(desired resources) harness.Case {
	c := harness.Case{XR: harness.XR(""), Desired: desired}.Applied()
	c.Desired = resources{}
	for key, o := range desired {
		c.Desired[key] = o.Without("status")
	}
	return c
}

func settle(t *testing.T, c *harness.Case) harness.Result {
	t.Helper()
	r, err := c.Settle(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func reconcile(t *testing.T, c harness.Case) harness.Result {
	t.Helper()
	r, err := c.Reconcile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// edges expands "a b -> c -> d; e -> f" into single edges.
func edges(paths string) harness.Edges {
	var out harness.Edges
	for path := range strings.SplitSeq(paths, ";") {
		levels := strings.Split(path, "->")
		for i := 1; i < len(levels); i++ {
			for by := range strings.FieldsSeq(levels[i-1]) {
				for of := range strings.FieldsSeq(levels[i]) {
					out = append(out, by+" -> "+of)
				}
			}
		}
	}
	slices.Sort(out)
	return out
}

func wantEdges(t *testing.T, c harness.Case, r harness.Result, paths string) {
	t.Helper()
	if diff := gocmp.Diff(edges(paths), c.Edges(r), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("Usages: -want, +got:\n%s", diff)
	}
}

func wantKept(t *testing.T, r harness.Result, keys string) {
	t.Helper()
	if diff := gocmp.Diff(strings.Fields(keys), r.Kept(), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("desired resources: -want, +got:\n%s", diff)
	}
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if part == "" || !strings.Contains(got, part) {
			t.Errorf("want %q in %q", part, got)
		}
	}
}

// A steadyCase is an XR whose resources all exist.
type steadyCase struct {
	resources resources
	namespace string
	input     string
	details   map[string]map[string]string
	want      string
	// condition has parts of the reason and message. By default the reason is Ordered.
	condition []string
}

func runSteady(t *testing.T, cases map[string]steadyCase) {
	t.Helper()
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := harness.Case{XR: harness.XR(tc.namespace), Desired: tc.resources, Input: yaml(cmp.Or(tc.input, "{}")), ConnectionDetails: tc.details}.Applied()
			r := settle(t, &c)
			wantEdges(t, c, r, tc.want)
			if tc.condition == nil {
				tc.condition = []string{"Ordered: "}
			}
			wantText(t, r.Condition(), tc.condition...)
			if results := r.Response.GetResults(); len(results) > 0 {
				t.Errorf("a steady XR got events: %v", results)
			}
		})
	}
}
