package main

import (
	"bytes"
	"fmt"
	"log"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/files"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

const (
	// maxPasses ends a Composition that takes a resource out when it is ready, and so puts it in again.
	maxPasses = 30
	// quietPasses with the same resources end one whose values never settle, as with a timestamp.
	quietPasses = 4
)

// A pass is one reconcile.
type pass func(xr, composition resource, observed []resource) ([]byte, error)

// A simulation renders an XR again and again, as if all that it composes turned ready at once.
type simulation struct {
	render pass
	// given are the user's observed resources, by composition resource name.
	given map[string]resource

	xr       resource
	observed []resource
	output   []byte
}

// steadyState returns the render of an XR at rest.
func steadyState(render pass, xr, composition resource, given []resource) ([]byte, error) {
	s := &simulation{render: render, given: byKey(given), xr: xr, observed: given}
	// The other steps settle first. This function would hold on to what they compose only in passing.
	others, err := withoutOrdering(composition)
	if err != nil {
		return nil, err
	}
	if n := len(stepsOf(others)); n > 0 && n < len(stepsOf(composition)) {
		if err := s.settle(others); err != nil {
			return nil, err
		}
	}
	if err := s.settle(composition); err != nil {
		return nil, err
	}
	log.Printf("It settles with %s, Usages included.", text.Count(len(s.observed), "resource"))
	return s.output, nil
}

func (s *simulation) settle(composition resource) error {
	var changed []string
	for passes, quiet := 0, 0; passes < maxPasses; passes++ {
		xr, before := s.xr, byKey(s.observed)
		if err := s.reconcile(composition); err != nil {
			return err
		}
		after := byKey(s.observed)
		if keys := difference(before, after); len(keys) > 0 {
			changed, quiet = keys, 0
			continue
		}
		if quiet++; quiet == quietPasses || (reflect.DeepEqual(before, after) && reflect.DeepEqual(xr, s.xr)) {
			return nil
		}
	}
	return fmt.Errorf("it does not settle in %d passes; these still come or go: %s", maxPasses, strings.Join(changed, ", "))
}

// reconcile renders once, and takes the output as the next observed state.
func (s *simulation) reconcile(composition resource) (err error) {
	if s.output, err = s.render(s.xr, composition, s.observed); err != nil {
		return err
	}
	rendered, err := readFrom(files.Stdin, bytes.NewReader(s.output))
	if err != nil {
		return err
	}
	// Later steps may read what earlier passes wrote to the XR's status.
	s.xr = resource{Object: overlay(s.xr.Object, map[string]any{"status": rendered[0].Object["status"]})}
	s.observed = nil
	for _, r := range rendered[1:] {
		s.observed = append(s.observed, asObserved(r, s.given[keyOf(r)]))
	}
	return nil
}

// asObserved returns a rendered resource as a cluster would have it once it is ready. What the
// user gave for it fills in what no render knows, such as its ids, and it keeps that name.
func asObserved(rendered, given resource) resource {
	r := resource{Object: overlay(given.Object, rendered.Object)}
	if name := given.GetName(); name != "" {
		r.SetName(name)
	}
	conditions, _, _ := unstructured.NestedSlice(r.Object, "status", "conditions")
	for _, kind := range []string{"Ready", "Synced"} {
		conditions = slices.DeleteFunc(conditions, func(c any) bool {
			fields, _ := c.(map[string]any)
			return fields["type"] == kind
		})
		conditions = append(conditions, map[string]any{"type": kind, "status": "True", "reason": "Simulated", "lastTransitionTime": "2024-01-01T00:00:00Z"})
	}
	r.Object = overlay(r.Object, map[string]any{"status": map[string]any{"conditions": conditions}})
	return r
}

// overlay returns the fields of both, at any depth. Where both have a value, top's wins.
func overlay(base, top map[string]any) map[string]any {
	out := map[string]any{}
	maps.Copy(out, base)
	for key, value := range top {
		if fields, ok := value.(map[string]any); ok {
			below, _ := out[key].(map[string]any)
			value = overlay(below, fields)
		}
		out[key] = value
	}
	return out
}

func keyOf(r resource) string { return r.GetAnnotations()[object.AnnotationKey] }

func byKey(resources []resource) map[string]resource {
	out := make(map[string]resource, len(resources))
	for _, r := range resources {
		out[keyOf(r)] = r
	}
	return out
}

// difference returns the keys that only one of the two has, sorted.
func difference(a, b map[string]resource) []string {
	return sets.List(sets.KeySet(a).SymmetricDifference(sets.KeySet(b)))
}
