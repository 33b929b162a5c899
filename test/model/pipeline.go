package model

import (
	"errors"
	"fmt"
	"maps"

	"google.golang.org/protobuf/proto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// runPipeline returns an XR's desired state.
func (w *world) runPipeline(xr *resource, m *manifests, observed map[string]*resource) (map[string]*fnv1.Resource, error) {
	if !orderingOf(xr).runsFunction() {
		return m.desired, nil
	}
	req := harness.Case{Release: w.release}.Request()
	body := object.Object(w.view(xr).GetResource().GetFields())
	req.Observed.Composite.Resource = with(body, "metadata", with(body.Object("metadata"), "annotations", m.annotations.Value()).Value()).Struct()
	// The function gets a copy, so that a change in place shows.
	req.Desired, req.Input = proto.CloneOf(&fnv1.State{Resources: m.desired}), m.input.Struct()
	for key, r := range observed {
		req.Observed.Resources[key] = w.view(r)
	}
	rsp, err := w.call(xr.xr, req)
	if err != nil {
		return nil, err
	}
	if condition := rsp.GetConditions()[0].GetMessage(); condition != xr.xr.condition {
		xr.xr.condition = condition
		w.logf("function of %s: %s", xr, condition)
	}
	w.checkPassedThrough(xr, m.desired, rsp.GetDesired().GetResources())
	return rsp.GetDesired().GetResources(), nil
}

// call runs the function until it asks for nothing new. The newest release
// starts with what was required the last time.
func (w *world) call(x *xrState, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	if w.release != harness.V24 {
		x.required = nil
	}
	const maxCalls = 6
	for range maxCalls {
		if err := w.supply(req, x.required); err != nil {
			return nil, err
		}
		rsp, err := w.function(req)
		if err != nil {
			return nil, err
		}
		supplied := x.required
		if x.required = rsp.GetRequirements(); sameNames(supplied.GetResources(), x.required.GetResources()) &&
			sameNames(supplied.GetExtraResources(), x.required.GetExtraResources()) { //nolint:staticcheck // Crossplane v1 has no other field.
			return rsp, nil
		}
	}
	return nil, errors.New("its requirements do not settle")
}

func sameNames(a, b map[string]*fnv1.ResourceSelector) bool {
	return maps.EqualFunc(a, b, func(_, _ *fnv1.ResourceSelector) bool { return true })
}

func (w *world) supply(req *fnv1.RunFunctionRequest, required *fnv1.Requirements) (err error) {
	if req.ExtraResources, err = w.fetch(required.GetExtraResources()); err != nil || w.release.IsV1() { //nolint:staticcheck // Crossplane v1 has no other field.
		return err
	}
	req.RequiredResources, err = w.fetch(required.GetResources())
	return err
}

func (w *world) fetch(selectors map[string]*fnv1.ResourceSelector) (map[string]*fnv1.Resources, error) {
	answers := make(map[string]*fnv1.Resources, len(selectors))
	for name, s := range selectors {
		if !w.release.Serves(s.GetApiVersion(), s.GetKind()) {
			return nil, fmt.Errorf("it requires %s %s, which is not served", s.GetApiVersion(), s.GetKind())
		}
		answers[name] = &fnv1.Resources{}
		for _, r := range w.resources {
			if selects(s, r) {
				answers[name].Items = append(answers[name].Items, w.view(r))
			}
		}
	}
	return answers, nil
}

func selects(s *fnv1.ResourceSelector, r *resource) bool {
	if r.Kind != s.GetKind() || r.APIVersion != s.GetApiVersion() {
		return false
	}
	if name := s.GetMatchName(); name != "" {
		return r.Name == name && (r.Namespace == "" || r.Namespace == s.GetNamespace())
	}
	for label, value := range s.GetMatchLabels().GetLabels() {
		if r.applied.labels.String(label) != value {
			return false
		}
	}
	return s.GetNamespace() == "" || s.GetNamespace() == r.Namespace
}
