package main

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

// A builtIn is a function that needs no entry in functions.yaml.
type builtIn string

const (
	deletionOrder     builtIn = "function-deletion-order"
	goTemplating      builtIn = "function-go-templating"
	patchAndTransform builtIn = "function-patch-and-transform"
	autoReady         builtIn = "function-auto-ready"
)

// The annotations that tell crossplane render to dial a function, not to pull it.
const (
	annotationRuntime = "render.crossplane.io/runtime"
	annotationTarget  = "render.crossplane.io/runtime-development-target"
	development       = "Development"
)

// A step is one of a Composition's pipeline.
type step map[string]any

func stepsOf(composition resource) []step {
	pipeline, _, _ := unstructured.NestedSlice(composition.Object, "spec", "pipeline")
	steps := make([]step, len(pipeline))
	for i, s := range pipeline {
		steps[i], _ = s.(map[string]any)
	}
	return steps
}

// function is the name under which the step's function is installed.
func (s step) function() string {
	name, _, _ := unstructured.NestedString(s, "functionRef", "name")
	return name
}

// builtIn returns what the step calls, if that is built in. Users choose the name, as in
// crossplane-contrib-function-auto-ready, so the API group of an input counts for more.
func (s step) builtIn() builtIn {
	apiVersion, _, _ := unstructured.NestedString(s, "input", "apiVersion")
	group, _, _ := strings.Cut(apiVersion, "/")
	for inputGroup, f := range map[string]builtIn{
		v1beta1.Group:                   deletionOrder,
		"gotemplating.fn.crossplane.io": goTemplating,
		"pt.fn.crossplane.io":           patchAndTransform,
		"autoready.fn.crossplane.io":    autoReady,
	} {
		if group == inputGroup || (group == "" && strings.HasSuffix(s.function(), strings.TrimPrefix(string(f), "function-"))) {
			return f
		}
	}
	return ""
}

// withoutOrdering returns the Composition without this function's step.
func withoutOrdering(composition resource) (resource, error) {
	var others []any
	for _, s := range stepsOf(composition) {
		if s.builtIn() != deletionOrder {
			others = append(others, map[string]any(s))
		}
	}
	out := *composition.DeepCopy()
	return out, unstructured.SetNestedSlice(out.Object, others, "spec", "pipeline")
}

// chooseFunctions says where each function of a pipeline comes from: those to serve here, by
// name, and those to leave to crossplane render. One that the user already serves is left to it too.
func chooseFunctions(steps []step, given []resource) (serve map[string]builtIn, leave []resource, err error) {
	serve = map[string]builtIn{}
	for _, s := range steps {
		named := func(r resource) bool { return r.GetName() == s.function() }
		if serve[s.function()] != "" || slices.ContainsFunc(leave, named) {
			continue
		}
		switch i := slices.IndexFunc(given, named); {
		case i >= 0 && (s.builtIn() == "" || given[i].GetAnnotations()[annotationRuntime] == development):
			leave = append(leave, given[i])
		case s.builtIn() != "":
			serve[s.function()] = s.builtIn()
		default:
			return nil, nil, fmt.Errorf("the pipeline calls %q, which is not built in; add its Function to functions.yaml in the folder", s.function())
		}
	}
	return serve, leave, nil
}

// servedAt returns a Function that crossplane render dials.
func servedAt(name, address string) resource {
	var r resource
	r.SetAPIVersion("pkg.crossplane.io/v1")
	r.SetKind("Function")
	r.SetName(name)
	r.SetAnnotations(map[string]string{annotationRuntime: development, annotationTarget: address})
	return r
}
