package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// A world is one XR, as its Composition's author thinks of it.
type world struct{ harness.Case }

func newWorld() *world {
	return &world{harness.Case{XR: harness.XR(""), Desired: map[string]harness.Object{}}}
}

// named returns a world whose XR has another name.
func named(name string) *world {
	w := newWorld()
	w.XR = w.XR.With(name, "metadata", "name").With(name, "metadata", "uid").With(name, "metadata", "labels", "crossplane.io/composite")
	return w
}

func (w *world) nameOf(key string) string { return fmt.Sprintf("%s-%x", w.XR.View().Ref().Name, key) }

// part adds a managed resource that refers to others.
func (w *world) part(key string, refersTo ...string) *world {
	refs := []any{}
	for _, other := range refersTo {
		refs = append(refs, map[string]any{"name": w.nameOf(other)})
	}
	w.Desired[key] = harness.YAML[harness.Object](`{apiVersion: cloud.example.org/v1, kind: Part, metadata: {name: %s}}`, w.nameOf(key)).
		With(refs, "spec", "forProvider", "partRefs")
	return w
}

func (w *world) label(value string, keys ...string) *world {
	for _, key := range keys {
		w.Desired[key] = w.Desired[key].With(value, "metadata", "labels", "role")
	}
	return w
}

// usage adds a hand-written Usage. An end is a key, role=VALUE for a selector, or nothing.
func (w *world) usage(key, by, of string) *world {
	u := harness.YAML[harness.Object](`{apiVersion: protection.crossplane.io/v1beta1, kind: ClusterUsage, metadata: {name: %s}}`, w.nameOf(key))
	for field, end := range map[string]string{"by": by, "of": of} {
		if end == "" {
			continue
		}
		target := map[string]any{"apiVersion": "cloud.example.org/v1", "kind": "Part"}
		if o := w.Desired[end]; o != nil {
			target["apiVersion"], target["kind"] = o["apiVersion"], o["kind"]
		}
		if role, selects := strings.CutPrefix(end, "role="); selects {
			target["resourceSelector"] = map[string]any{"matchControllerRef": true, "matchLabels": map[string]any{"role": role}}
		} else {
			target["resourceRef"] = map[string]any{"name": w.nameOf(end)}
		}
		u = u.With(target, "spec", field)
	}
	w.Desired[key] = u
	return w
}

// nest adds a composed XR, with the parts of another world as its children.
func (w *world) nest(key string, inner *world) *world {
	w.Desired[key] = harness.YAML[harness.Object](`{apiVersion: example.org/v1, kind: Inner, metadata: {name: %s}}`, w.nameOf(key))
	w.Nest(key, inner.Desired)
	return w
}

// migrated returns the world with an input, and without its Usages.
func (w *world) migrated(input harness.Object) *world {
	after := &world{w.Case}
	after.Input, after.Desired = input, maps.Clone(w.Desired)
	maps.DeleteFunc(after.Desired, func(_ string, o harness.Object) bool { return o.IsUsage() })
	return after
}

// dump returns the XR and what it composes, as kubectl would.
func (w *world) dump(tb testing.TB) string {
	tb.Helper()
	c := w.Applied()
	objects := []harness.Object{c.XR}
	for _, key := range slices.Sorted(maps.Keys(c.Observed)) {
		objects = append(objects, c.Observed[key].Without("metadata", "managedFields"))
	}
	var b strings.Builder
	for _, o := range append(objects, c.Live...) {
		text, err := yaml.Marshal(o)
		if err != nil {
			tb.Fatal(err)
		}
		b.WriteString("---\n" + string(text))
	}
	return b.String()
}

// composition returns a Composition for every world, with these steps.
func composition(steps ...string) string {
	return fmt.Sprintf("---\n{apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: platform}, spec: {compositeTypeRef: {apiVersion: example.org/v1, kind: Platform}, pipeline: [%s]}}\n",
		strings.Join(steps, ", "))
}

func ourStep(fields string) string {
	return `{step: order, functionRef: {name: function-deletion-order}, input: {apiVersion: deletionorder.fn.crossplane.io/v1beta1, kind: Input, ` + fields + `}}`
}

func sequencerStep(fields string) string {
	return `{step: seq, functionRef: {name: function-sequencer}, input: {apiVersion: sequencer.fn.crossplane.io/v1beta1, kind: Input, ` + fields + `}}`
}

// output runs the command on standard input, and returns the exit code.
func output(tb testing.TB, c Command, stdin string) (string, int) {
	tb.Helper()
	var out strings.Builder
	err := c.run(tb.Context(), strings.NewReader(stdin), &out, io.Discard, format.Terminal{Width: format.DefaultWidth})
	var failed report.Failed
	switch {
	case err == nil:
		return out.String(), 0
	case errors.As(err, &failed):
		return out.String(), failed.ExitCode()
	}
	return err.Error(), 1
}

// audited returns the report, by way of its JSON.
func audited(tb testing.TB, c Command, stdin string) (Report, int) {
	tb.Helper()
	c.Output = "json"
	out, code := output(tb, c, stdin)
	var r Report
	if err := json.Unmarshal([]byte(out), &r); err != nil {
		tb.Fatalf("%v: %s", err, out)
	}
	return r, code
}

func tempFile(tb testing.TB, content string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "objects.yaml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}
