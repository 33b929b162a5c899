package model

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	vtstructpb "github.com/planetscale/vtprotobuf/types/known/structpb"
	"google.golang.org/protobuf/types/known/structpb"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A resource is one object in the API server, from its creation until it is gone.
type resource struct {
	object.Ref

	uid     string
	version int
	// part is what the author last had applied. A Usage has none.
	part *part
	// home is the XR that composed the resource, under key.
	home    *resource
	key     string
	applied fields
	owners  []*resource

	compositeLabel bool
	inUseLabel     bool
	// refused is the policy of the last delete that the webhook refused.
	refused policy
	// deleted is the policy with which the resource's deletion started.
	deleted             policy
	finalizer           bool
	foregroundFinalizer bool
	// stalled keeps the finalizer from finishing.
	stalled bool
	gone    bool

	usage *usageState
	xr    *xrState

	cached *fnv1.Resource
}

func (r *resource) terminating() bool { return r.deleted != "" }

// listed says whether the resource is in its XR's resourceRefs.
func (r *resource) listed() bool { return r.home != nil && slices.Contains(r.home.xr.refs, r.Ref) }

// visible says whether resourceRefs lead from the outermost XR to the resource.
func (r *resource) visible() bool {
	return r.home == nil || (!r.home.gone && r.listed() && r.home.visible())
}

func (r *resource) String() string {
	switch {
	case r.usage != nil:
		return fmt.Sprintf("%s[%s -> %s]", r.Name[max(0, len(r.Name)-4):], r.usage.by.Name, r.usage.of.Name)
	case r.Name == r.part.id && r.Kind != string(gadget):
		return r.Name
	}
	return fmt.Sprintf("%s (%s %s)", r.part.id, r.Kind, r.Name)
}

// fields are what an XR applies to a resource, apart from what Crossplane adds.
type fields struct{ labels, annotations, spec object.Object }

func fieldsOf(body object.Object) fields {
	f := fields{maps.Clone(body.Object("metadata", "labels")), maps.Clone(body.Object("metadata", "annotations")), body.Object("spec")}
	delete(f.labels, object.LabelComposite)
	delete(f.annotations, object.AnnotationKey)
	return f
}

func (f fields) equal(g fields) bool {
	return equal(f.spec, g.spec) && equal(f.labels, g.labels) && equal(f.annotations, g.annotations)
}

func equal(a, b object.Object) bool {
	return (*vtstructpb.Struct)(a.Struct()).EqualVT((*vtstructpb.Struct)(b.Struct()))
}

func text(s string) *structpb.Value { return structpb.NewStringValue(s) }

func readyStatus() *structpb.Value {
	return object.Object{"conditions": list(object.Object{"type": text("Ready"), "status": text("True")}.Value())}.Value()
}

func list(items ...*structpb.Value) *structpb.Value {
	return structpb.NewListValue(&structpb.ListValue{Values: items})
}

// with returns a copy of an object with one more field.
func with(o object.Object, key string, v *structpb.Value) object.Object {
	out := make(object.Object, len(o)+1)
	maps.Copy(out, o)
	out[key] = v
	return out
}

// view returns the resource as a function receives it.
func (w *world) view(r *resource) *fnv1.Resource {
	if r.cached != nil {
		return r.cached
	}
	body := reference(r.Ref)
	delete(body, "name")
	delete(body, "namespace")
	body["metadata"], body["spec"] = r.metadata().Value(), w.liveSpec(r).Value()
	if r.usage != nil && r.usage.ready {
		body["status"] = readyStatus()
	}
	r.cached = &fnv1.Resource{Resource: body.Struct()}
	return r.cached
}

func (r *resource) metadata() object.Object {
	labels, annotations := r.applied.labels, r.applied.annotations
	if r.compositeLabel {
		labels = with(labels, object.LabelComposite, text(r.root().Name))
	}
	meta := object.Object{"name": text(r.Name), "uid": text(r.uid)}
	if r.home != nil {
		annotations = with(annotations, object.AnnotationKey, text(r.key))
		meta["managedFields"] = list(r.managedFields(labels, annotations))
	}
	if r.inUseLabel {
		labels = with(labels, object.LabelInUse, text("true"))
	}
	if r.refused != "" {
		annotations = with(annotations, object.AnnotationDeletionAttempt, text(string(r.refused)))
	}
	if r.Namespace != "" {
		meta["namespace"] = text(r.Namespace)
	}
	if r.terminating() {
		meta["deletionTimestamp"] = text("2026-01-01T00:00:00Z")
	}
	var owners []*structpb.Value
	for _, o := range r.owners {
		owner := reference(o.Ref)
		delete(owner, "namespace")
		owner["uid"], owner["controller"] = text(o.uid), structpb.NewBoolValue(o == r.home)
		owners = append(owners, owner.Value())
	}
	meta["labels"], meta["annotations"], meta["ownerReferences"] = labels.Value(), annotations.Value(), list(owners...)
	return meta
}

func (r *resource) root() *resource {
	for r.home != nil {
		r = r.home
	}
	return r
}

// managedFields returns the entry of the XR's field manager.
func (r *resource) managedFields(labels, annotations object.Object) *structpb.Value {
	owned := object.Object{"spec": r.applied.spec.Value(), "metadata": object.Object{"labels": labels.Value(), "annotations": annotations.Value()}.Value()}
	if len(r.applied.spec) == 0 {
		delete(owned, "spec")
	}
	manager := fmt.Sprintf("apiextensions.crossplane.io/composed/%x", sha256.Sum256([]byte(r.home.Name+r.home.Kind+"."+r.home.Group)))
	return object.Object{"manager": text(manager), "operation": text("Apply"), "apiVersion": text(r.APIVersion), "fieldsV1": fieldSet(owned)}.Value()
}

func fieldSet(o object.Object) *structpb.Value {
	set := make(object.Object, len(o))
	for key, v := range o {
		set["f:"+key] = fieldSet(object.Of(v))
	}
	return set.Value()
}

// liveSpec adds what others write to a spec, which holding a resource must not take over.
func (w *world) liveSpec(r *resource) object.Object {
	spec := r.applied.spec
	if parameters := spec.Object("forProvider"); parameters != nil {
		return with(spec, "forProvider", with(parameters, "tier", text("standard")).Value())
	}
	if r.xr == nil {
		return spec
	}
	var refs []*structpb.Value
	for _, ref := range r.xr.refs {
		refs = append(refs, reference(ref).Value())
	}
	if w.legacyXRs {
		return with(spec, "resourceRefs", list(refs...))
	}
	return with(spec, "crossplane", object.Object{"resourceRefs": list(refs...)}.Value())
}

func reference(ref object.Ref) object.Object {
	return object.Object{"apiVersion": text(ref.APIVersion), "kind": text(ref.Kind), "name": text(ref.Name), "namespace": text(ref.Namespace)}
}
