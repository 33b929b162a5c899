//go:build e2e

// Package render tests the examples through the real crossplane render.
package render

import (
	"bytes"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
)

var update = flag.Bool("update", false, "rewrite each example's expected.yaml") //nolint:gochecknoglobals // Flags are global.

func TestExpectedOutput(t *testing.T) {
	for _, example := range examples(t) {
		t.Run(example, func(t *testing.T) {
			file := repo.Path("example", example, "expected.yaml")
			got := renderAll(t, example)
			if *update {
				if err := os.WriteFile(file, got, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(string(got), "\n")); diff != "" {
				t.Errorf("-want, +got (go test -tags e2e ./test/render -update accepts the change):\n%s", diff)
			}
		})
	}
}

func TestDefaultIsTheUsagesOfEKS(t *testing.T) {
	var want []unstructured.Unstructured
	for _, r := range parse(t, renderAll(t, "eks")) {
		if isUsage(r) {
			want = append(want, r)
		}
	}
	if len(want) != 3 {
		t.Errorf("a chain of four takes 3 Usages, got %d", len(want))
	}
	got := parse(t, repo.Output(t, repo.Make(t, "render")))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("make render: -want, +got:\n%s", diff)
	}
}

// examples returns the names of the folders in example/.
func examples(t *testing.T) []string {
	t.Helper()
	names, err := filepath.Glob(repo.Path("example", "*", "xr.yaml"))
	if err != nil || len(names) == 0 {
		t.Fatalf("found no examples: %v", err)
	}
	for i, file := range names {
		names[i] = filepath.Base(filepath.Dir(file))
	}
	return names
}

// renderAll returns the XR and all that it composes, as YAML.
func renderAll(t *testing.T, example string) []byte {
	t.Helper()
	return repo.Output(t, repo.Make(t, "render", "EXAMPLE="+example, "ALL=1"))
}

func parse(t *testing.T, documents []byte) []unstructured.Unstructured {
	t.Helper()
	var resources []unstructured.Unstructured
	decoder := yaml.NewYAMLToJSONDecoder(bytes.NewReader(documents))
	for {
		var r unstructured.Unstructured
		err := decoder.Decode(&r)
		if errors.Is(err, io.EOF) {
			return resources
		}
		if err != nil {
			t.Fatal(err)
		}
		resources = append(resources, r)
	}
}

func isUsage(r unstructured.Unstructured) bool {
	return r.GetKind() == "Usage" || r.GetKind() == "ClusterUsage"
}
