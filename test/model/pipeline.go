package model

import (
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
	w.checkPassedThrough(xr, observed, m.desired, rsp.GetDesired().GetResources())
	return rsp.GetDesired().GetResources(), nil
}

// call runs the function until it asks for nothing new. The newest release
// starts with what was required the last time.
func (w *world) call(x *xrState, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	r, err := harness.Step{Release: w.release, Run: w.function, Find: w.find}.Call(req, x.required)
	if w.release == harness.V24 {
		x.required = r.Response.GetRequirements()
	}
	return r.Response, err
}

func (w *world) find(s *fnv1.ResourceSelector) []*fnv1.Resource {
	var found []*fnv1.Resource
	for _, r := range w.resources {
		if selects(s, r) {
			found = append(found, w.view(r))
		}
	}
	return found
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
