package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/files"
)

func parse(t *testing.T, documents ...string) []resource {
	t.Helper()
	if len(documents) == 0 {
		return nil
	}
	resources, err := readFrom(files.Stdin, strings.NewReader(strings.Join(documents, "\n---\n")))
	if err != nil {
		t.Fatal(err)
	}
	return resources
}

func pipeline(t *testing.T, steps string) resource {
	t.Helper()
	return parse(t, "{apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: c}, spec: {pipeline: ["+steps+"]}}")[0]
}

func TestChooseFunctions(t *testing.T) {
	function := func(name, runtime string) string {
		return "{apiVersion: pkg.crossplane.io/v1, kind: Function, metadata: {name: " + name + ", annotations: {" + annotationRuntime + ": " + runtime + "}}}"
	}
	type want struct {
		serve map[string]builtIn
		leave []string
		err   error
	}
	cases := map[string]struct {
		reason, steps string
		given         []string
		want          want
	}{
		"ByName": {
			reason: "A function that came as a dependency has its owner in its name.",
			steps:  "{functionRef: {name: crossplane-contrib-function-auto-ready}}, {functionRef: {name: deletion-order}}",
			want:   want{serve: map[string]builtIn{"crossplane-contrib-function-auto-ready": autoReady, "deletion-order": deletionOrder}},
		},
		"ByInput": {
			reason: "An input shows the function, whatever it is called.",
			steps:  "{functionRef: {name: a}, input: {apiVersion: gotemplating.fn.crossplane.io/v1beta1}}, {functionRef: {name: b}, input: {apiVersion: pt.fn.crossplane.io/v1beta1}}",
			want:   want{serve: map[string]builtIn{"a": goTemplating, "b": patchAndTransform}},
		},
		"Fork": {
			reason: "A fork with an input of its own is another function, and is listed once however many steps call it.",
			steps:  strings.Repeat("{functionRef: {name: conditional-patch-and-transform}, input: {apiVersion: conditional-pt.fn.crossplane.io/v1beta1}},", 2),
			given:  []string{function("conditional-patch-and-transform", "Docker"), function("unused", "Docker")},
			want:   want{leave: []string{"conditional-patch-and-transform"}},
		},
		"BuiltInBeforeDocker": {
			reason: "A functions.yaml that is written for Docker works without it.",
			steps:  "{functionRef: {name: function-auto-ready}}",
			given:  []string{function("function-auto-ready", "Docker")},
			want:   want{serve: map[string]builtIn{"function-auto-ready": autoReady}},
		},
		"ServedByTheUser": {
			reason: "A function that the user runs takes the place of the built-in one.",
			steps:  "{functionRef: {name: function-auto-ready}}",
			given:  []string{function("function-auto-ready", development)},
			want:   want{leave: []string{"function-auto-ready"}},
		},
		"Unknown": {
			reason: "A missing function is named before minutes go into building Crossplane.",
			steps:  "{functionRef: {name: function-kcl}}",
			want:   want{err: cmpopts.AnyError},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			serve, leave, err := chooseFunctions(stepsOf(pipeline(t, tc.steps)), parse(t, tc.given...))
			got := want{serve: serve, err: err}
			for _, f := range leave {
				got.leave = append(got.leave, f.GetName())
			}
			if diff := cmp.Diff(tc.want, got, cmp.AllowUnexported(want{}), cmpopts.EquateEmpty(), cmpopts.EquateErrors()); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}
