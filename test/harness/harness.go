// Package harness calls the function as Crossplane does, for tests and benchmarks.
package harness

import (
	"context"
	"errors"
	"maps"
	"sync"

	"google.golang.org/protobuf/proto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/protocol"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// A Release is a Crossplane release, as far as a function can tell them apart.
type Release string

// Releases. The zero value is the newest.
const (
	V117 Release = "v1.17"
	V120 Release = "v1.20"
	V20  Release = "v2.0"
	V24  Release = ""
)

// IsV1 says whether the release is older than v2.
func (r Release) IsV1() bool { return r == V117 || r == V120 }

// Serves says whether the release has a Usage type, or any other kind.
func (r Release) Serves(apiVersion, kind string) bool {
	t, isUsage := usage.TypeOf(object.NewRef(apiVersion, kind, "", "").GroupKind)
	return !isUsage || (apiVersion == t.APIVersion() && (t == usage.Legacy || !r.IsV1()))
}

// A Case is an XR and its surroundings, in the form in which tests write them.
type Case struct { //nolint:recvcheck // Only the methods that change it take a pointer.
	XR       Object            `json:"xr"`
	Input    Object            `json:"input,omitempty"`
	Desired  map[string]Object `json:"desired"`
	Observed map[string]Object `json:"observed"`
	// Live has the other objects in the cluster, which answer requirements.
	Live              []Object                     `json:"live,omitempty"`
	ConnectionDetails map[string]map[string]string `json:"connectionDetails,omitempty"`
	Release           Release                      `json:"release,omitempty"`

	Limits protocol.Limits `json:"-"`
}

// Request returns the first request of a reconcile.
func (c Case) Request() *fnv1.RunFunctionRequest {
	req := &fnv1.RunFunctionRequest{
		Meta:     &fnv1.RequestMeta{Tag: "test"},
		Observed: &fnv1.State{Composite: c.XR.resource(), Resources: resources(c.Observed)},
		Desired:  &fnv1.State{Resources: resources(c.Desired)},
	}
	if c.Input != nil {
		req.Input = c.Input.View().Struct()
	}
	for key, details := range c.ConnectionDetails {
		req.Observed.Resources[key].ConnectionDetails = map[string][]byte{}
		for name, value := range details {
			req.Observed.Resources[key].ConnectionDetails[name] = []byte(value)
		}
	}
	if c.Release == V24 {
		req.Meta.Capabilities = []fnv1.Capability{
			fnv1.Capability_CAPABILITY_CAPABILITIES, fnv1.Capability_CAPABILITY_REQUIRED_RESOURCES, fnv1.Capability_CAPABILITY_CREDENTIALS,
			fnv1.Capability_CAPABILITY_CONDITIONS, fnv1.Capability_CAPABILITY_REQUIRED_SCHEMAS,
		}
	}
	return req
}

func resources(objects map[string]Object) map[string]*fnv1.Resource {
	out := make(map[string]*fnv1.Resource, len(objects))
	for key, o := range objects {
		out[key] = o.resource()
	}
	return out
}

// A Result is the last request and response of a reconcile.
type Result struct {
	Request  *fnv1.RunFunctionRequest
	Response *fnv1.RunFunctionResponse
	Calls    int
}

// Reconcile runs the function on the case. A fatal result is an error.
func (c Case) Reconcile(ctx context.Context) (Result, error) {
	cluster := sync.OnceValue(c.index)
	return Step{
		Release: c.Release,
		Run: func(req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
			return protocol.Answer(ctx, req, c.Limits)
		},
		Find: func(s *fnv1.ResourceSelector) []*fnv1.Resource { return cluster().find(s) },
	}.Call(c.Request(), nil)
}

// Settle reconciles until nothing changes, with each composed Usage observed as ready.
func (c *Case) Settle(ctx context.Context) (Result, error) {
	c.Observed = maps.Clone(c.Observed)
	if c.Observed == nil {
		c.Observed = map[string]Object{}
	}
	var last Result
	for range 10 {
		r, err := c.Reconcile(ctx)
		if err != nil || proto.Equal(r.Response, last.Response) {
			return r, err
		}
		last = r
		maps.DeleteFunc(c.Observed, func(key string, o Object) bool {
			return o.IsUsage() && r.Response.GetDesired().GetResources()[key] == nil
		})
		for key, u := range r.Usages() {
			c.Observed[key] = Observe(c.XR, key, u.Body.Struct().AsMap())
		}
	}
	return last, errors.New("the output did not settle")
}

// An index holds a cluster's objects under their names, and under each label.
type index map[selection][]*fnv1.Resource

type selection struct {
	object.GroupKind

	name, label, value string
}

func (c Case) index() index {
	all := index{}
	add := func(o Object) {
		r := o.resource()
		view := object.Object(r.GetResource().GetFields())
		keys := []selection{{GroupKind: view.Ref().GroupKind, name: view.Ref().Name}}
		for label, v := range view.Object("metadata", "labels") {
			keys = append(keys, selection{GroupKind: keys[0].GroupKind, label: label, value: v.GetStringValue()})
		}
		for _, key := range keys {
			all[key] = append(all[key], r)
		}
	}
	for _, o := range c.Live {
		add(o)
	}
	for _, o := range c.Observed {
		add(o)
	}
	return all
}

func (all index) find(s *fnv1.ResourceSelector) []*fnv1.Resource {
	key := selection{GroupKind: object.NewRef(s.GetApiVersion(), s.GetKind(), "", "").GroupKind, name: s.GetMatchName()}
	for key.label, key.value = range s.GetMatchLabels().GetLabels() {
		break
	}
	var found []*fnv1.Resource
	for _, r := range all[key] {
		namespace := object.Object(r.GetResource().GetFields()).Ref().Namespace
		if namespace == s.GetNamespace() || namespace == "" || (key.name == "" && s.GetNamespace() == "") {
			found = append(found, r)
		}
	}
	return found
}
