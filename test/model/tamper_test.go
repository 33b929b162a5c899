package model

import (
	"maps"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

type (
	request = fnv1.RunFunctionRequest
	state   = map[string]*fnv1.Resource
)

// A tampering switches a rule off from outside, by misleading the function or by changing its answer.
type tampering struct {
	request  func(*request)
	response func(req *request, desired state)
	// inPlace gets the very request that the function does.
	inPlace func(*request)
}

func (t tampering) on(fn function) function {
	return func(req *request) (*fnv1.RunFunctionResponse, error) {
		if t.inPlace != nil {
			t.inPlace(req)
		}
		if t.request != nil {
			req = proto.CloneOf(req)
			t.request(req)
		}
		rsp, err := fn(req)
		if err == nil && t.response != nil {
			rsp = proto.CloneOf(rsp)
			t.response(req, rsp.GetDesired().GetResources())
		}
		return rsp, err
	}
}

func bodyOf(r *fnv1.Resource) object.Object { return r.GetResource().GetFields() }

func isUsage(r *fnv1.Resource) bool {
	_, is := usage.TypeOf(bodyOf(r).Ref().GroupKind)
	return is
}

// observing changes each observed resource.
func observing(change func(object.Object)) tampering {
	return tampering{request: func(req *request) {
		for _, r := range req.GetObserved().GetResources() {
			change(bodyOf(r))
		}
	}}
}

// hiding empties the answers that have Usages, or those that have anything else.
func hiding(usages bool) tampering {
	return tampering{request: func(req *request) {
		for _, answers := range []map[string]*fnv1.Resources{req.GetRequiredResources(), req.GetExtraResources()} { //nolint:staticcheck // Crossplane v1 has no other field.
			for _, answer := range answers {
				if items := answer.GetItems(); len(items) > 0 && isUsage(items[0]) == usages {
					answer.Items = nil
				}
			}
		}
	}}
}

// adding changes each resource, other than a Usage, that the function adds to desired state.
func adding(change func(key string, observed *fnv1.Resource, desired state)) tampering {
	return tampering{response: func(req *request, desired state) {
		for key, r := range desired {
			if req.GetDesired().GetResources()[key] == nil && !isUsage(r) {
				change(key, req.GetObserved().GetResources()[key], desired)
			}
		}
	}}
}

func blindToLeaving(req *request) {
	maps.DeleteFunc(req.GetObserved().GetResources(), func(key string, r *fnv1.Resource) bool {
		return !isUsage(r) && req.GetDesired().GetResources()[key] == nil && req.GetDesired().GetResources()[key+"-x"] == nil
	})
}

func seeingAllAsExisting(req *request) {
	for key, r := range req.GetDesired().GetResources() {
		if req.GetObserved().GetResources()[key] == nil && !isUsage(r) && bodyOf(r).Ref().Name != "" {
			if req.GetObserved().GetResources() == nil {
				req.Observed.Resources = state{}
			}
			req.Observed.Resources[key] = r
		}
	}
}

func withoutOldKeys(req *request, desired state) {
	for key := range req.GetDesired().GetResources() {
		if old, ok := strings.CutSuffix(key, "-x"); ok {
			delete(desired, old)
		}
	}
}

func withoutEmptyNamespaces(_ *request, desired state) {
	for _, r := range desired {
		if ref := bodyOf(r).Object("spec", "of", "resourceRef"); ref.String("namespace") == "" {
			delete(ref, "namespace")
		}
	}
}

func changingInPlace(req *request) {
	for _, r := range req.GetDesired().GetResources() {
		bodyOf(r).Object("metadata")["generateName"] = text("changed-")
	}
}

// TestRulesAreNeeded shows that the random histories notice when a rule is missing.
func TestRulesAreNeeded(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("Some rules take hundreds of histories to miss")
	}
	cases := map[string]struct {
		tampering tampering
		want      promise
	}{
		"HoldWhatIsUsed":      {tampering{request: blindToLeaving}, keepsOrder},
		"HoldOnlyOwnedFields": {adding(func(key string, observed *fnv1.Resource, desired state) { desired[key] = observed }), changesNothing},
		"HoldTerminatingByUID": {adding(func(key string, _ *fnv1.Resource, desired state) {
			delete(bodyOf(desired[key]).Object("metadata"), "uid")
		}), changesNothing},
		"ChangeNothingInPlace":      {tampering{inPlace: changingInPlace}, changesNothing},
		"WaitUntilUsagesAreAbsent":  {hiding(true), neverWedges},
		"RecordDroppedUsers":        {hiding(false), keepsOrder},
		"ReplayOffBeforeRetiring":   {observing(func(o object.Object) { delete(o.Object("spec"), "replayDeletion") }), deletesNothing},
		"ReplayOffAfterRefusal":     {observing(func(o object.Object) { delete(o.Object("metadata", "annotations"), object.AnnotationDeletionAttempt) }), deletesNothing},
		"MakeBeforeBreak":           {observing(func(o object.Object) { o["status"] = readyStatus() }), keepsOrder},
		"ReduceThroughWhatExists":   {tampering{request: seeingAllAsExisting}, keepsOrder},
		"RekeyUnderBothKeys":        {tampering{response: withoutOldKeys}, deletesNothing},
		"SpellOutTheEmptyNamespace": {tampering{response: withoutEmptyNamespaces}, keepsOrder},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const limit = 5000
			fn := tc.tampering.on(deletionOrder(t.Context()))
			for seed := range uint64(limit) {
				w := newWorld(seed, fn)
				if w.playRandom(); len(w.faults) > 0 && w.faults[0].promise == tc.want {
					t.Logf("Seed %d: %s", seed, w.faults[0].detail)
					return
				}
			}
			t.Errorf("Without the rule, none of %d histories breaks the promise %s", limit, tc.want)
		})
	}
}
