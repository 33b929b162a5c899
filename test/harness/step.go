package harness

import (
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
)

// A Step is a pipeline step, as a release of Crossplane runs it.
type Step struct {
	Release Release
	Run     func(*fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error)
	// Find returns the objects in the cluster that a requirement selects.
	Find func(*fnv1.ResourceSelector) []*fnv1.Resource
}

// Call runs the step until its requirements settle, starting with those of the last reconcile,
// if any. It fails as the pipeline would: on an error, an unserved kind, or too many rounds.
func (s Step) Call(req *fnv1.RunFunctionRequest, required *fnv1.Requirements) (Result, error) {
	const maxCalls = 6
	r := Result{Request: req}
	for r.Calls = 1; r.Calls <= maxCalls; r.Calls++ {
		err := s.supply(req, required)
		if err != nil {
			return r, err
		}
		if r.Response, err = s.Run(req); err != nil || proto.Equal(r.Response.GetRequirements(), required) {
			return r, err
		}
		required = r.Response.GetRequirements()
	}
	return r, errors.New("the requirements did not settle")
}

func (s Step) supply(req *fnv1.RunFunctionRequest, required *fnv1.Requirements) (err error) {
	if req.ExtraResources, err = s.fetch(required.GetExtraResources()); err != nil || s.Release.IsV1() { //nolint:staticcheck // Crossplane v1 has no other field.
		return err
	}
	req.RequiredResources, err = s.fetch(required.GetResources())
	return err
}

func (s Step) fetch(selectors map[string]*fnv1.ResourceSelector) (map[string]*fnv1.Resources, error) {
	answers := make(map[string]*fnv1.Resources, len(selectors))
	for name, selector := range selectors {
		if !s.Release.Serves(selector.GetApiVersion(), selector.GetKind()) {
			return nil, fmt.Errorf("%s does not serve %s %s", s.Release, selector.GetApiVersion(), selector.GetKind())
		}
		answers[name] = &fnv1.Resources{Items: s.Find(selector)}
	}
	return answers, nil
}
