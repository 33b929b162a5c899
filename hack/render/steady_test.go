package main

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/files"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

func composed(key, fields string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: K, metadata: {name: %s, annotations: {%s: %s}}, %s}", key, object.AnnotationKey, key, fields)
}

// A template returns the XR's status and the resources that one pass composes.
type template func(pass int, xr resource, observed map[string]resource) (status string, resources []string)

func field(r resource, path ...string) string {
	value, _, _ := unstructured.NestedString(r.Object, path...)
	return value
}

func TestSteadyState(t *testing.T) {
	type want struct {
		keys []string
		err  string
	}
	cases := map[string]struct {
		reason   string
		given    []string
		template template
		want     want
	}{
		"Chain": {
			reason: "Each resource comes once the one before it exists.",
			template: func(_ int, _ resource, observed map[string]resource) (string, []string) {
				var out []string
				for i := range min(len(observed)+1, 7) {
					out = append(out, composed(fmt.Sprint("r", i), ""))
				}
				return "", out
			},
			want: want{keys: []string{"r0", "r1", "r2", "r3", "r4", "r5", "r6"}},
		},
		"ThroughTheStatus": {
			reason: "An id that the user gave reaches the XR's status, and from there a later pass, though no resource is new in between.",
			given:  []string{composed("b", "status: {id: vpc-1}")},
			template: func(pass int, xr resource, observed map[string]resource) (string, []string) {
				out := []string{composed("a", "")}
				if pass > 1 {
					out = append(out, composed("b", ""))
				}
				if field(xr, "status", "id") == "vpc-1" && pass > 3 {
					out = append(out, composed("c", ""))
				}
				return fmt.Sprintf("id: %q", field(observed["b"], "status", "id")), out
			},
			want: want{keys: []string{"a", "b", "c"}},
		},
		"Timestamp": {
			reason: "A value that differs in every pass is no reason to go on.",
			template: func(pass int, _ resource, _ map[string]resource) (string, []string) {
				return "", []string{composed("a", fmt.Sprintf("spec: {now: %d}", pass))}
			},
			want: want{keys: []string{"a"}},
		},
		"Flapping": {
			reason: "A Job that is composed only while it is not there has no steady state.",
			template: func(_ int, _ resource, observed map[string]resource) (string, []string) {
				if _, ok := observed["job"]; ok {
					return "", []string{composed("a", "")}
				}
				return "", []string{composed("a", ""), composed("job", "")}
			},
			want: want{err: "it does not settle in 30 passes; these still come or go: job"},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			const xr = "{apiVersion: v1, kind: XR, metadata: {name: xr}, status: {%s}}"
			passes := 0
			out, err := steadyState(func(observedXR, _ resource, observed []resource) ([]byte, error) {
				passes++
				status, resources := tc.template(passes, observedXR, byKey(observed))
				return []byte(strings.Join(append([]string{fmt.Sprintf(xr, status)}, resources...), "\n---\n")), nil
			}, parse(t, fmt.Sprintf(xr, ""))[0], pipeline(t, "{functionRef: {name: compose}}"), parse(t, tc.given...))

			var got want
			if err != nil {
				got.err = err.Error()
			} else {
				rendered, _ := readFrom(files.Stdin, bytes.NewReader(out))
				got.keys = slices.Sorted(maps.Keys(byKey(rendered[1:])))
			}
			if diff := cmp.Diff(tc.want, got, cmp.AllowUnexported(want{})); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}
