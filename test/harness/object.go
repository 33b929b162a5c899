package harness

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"

	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// An Object is a Kubernetes object as decoded from YAML.
type Object map[string]any

// YAML decodes a test's own literal, after formatting it. It panics on a mistake.
func YAML[T any](format string, args ...any) T {
	var v T
	if len(args) > 0 {
		format = fmt.Sprintf(format, args...)
	}
	must(yaml.UnmarshalStrict([]byte(format), &v))
	return v
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// View returns the object as the function reads it.
func (o Object) View() object.Object {
	s, err := structpb.NewStruct(o)
	must(err)
	return s.GetFields()
}

func (o Object) resource() *fnv1.Resource { return &fnv1.Resource{Resource: o.View().Struct()} }

func (o Object) text(path ...string) string {
	s, _, _ := unstructured.NestedString(o, path...)
	return s
}

// With returns a copy with one field set.
func (o Object) With(value any, path ...string) Object {
	out := runtime.DeepCopyJSON(o)
	must(unstructured.SetNestedField(out, value, path...))
	return out
}

// Without returns a copy with one field removed.
func (o Object) Without(path ...string) Object {
	out := runtime.DeepCopyJSON(o)
	unstructured.RemoveNestedField(out, path...)
	return out
}

// Terminating returns a copy whose deletion has started.
func (o Object) Terminating() Object {
	return o.With("2026-01-01T00:00:00Z", "metadata", "deletionTimestamp")
}

// IsUsage says whether the object is a Usage of any type.
func (o Object) IsUsage() bool {
	_, is := usage.TypeOf(object.NewRef(o.text("apiVersion"), o.text("kind"), "", "").GroupKind)
	return is
}

// Observe returns a desired resource as it is observed once Crossplane has
// applied it and its controller has made it ready.
func Observe(xr Object, key string, desired Object) Object {
	o := Object(runtime.DeepCopyJSON(desired))
	status, _ := o["status"].(map[string]any)
	delete(o, "status")
	set := func(value any, path ...string) { must(unstructured.SetNestedField(o, value, path...)) }

	root := cmp.Or(xr.text("metadata", "labels", object.LabelComposite), xr.text("metadata", "name"))
	uid := xr.text("metadata", "uid")
	set(key, "metadata", "annotations", object.AnnotationKey)
	set(root, "metadata", "labels", object.LabelComposite)
	owned, _ := fieldSet(map[string]any(o.Without("apiVersion").Without("kind").Without("metadata", "name").Without("metadata", "namespace"))).(map[string]any)
	must(unstructured.SetNestedField(owned, map[string]any{fmt.Sprintf(`k:{"uid":%q}`, uid): map[string]any{}}, "f:metadata", "f:ownerReferences"))

	hash := sha256.Sum256([]byte(uid + key))
	set(cmp.Or(o.text("metadata", "name"), fmt.Sprintf("%s-%x", root, hash[:6])), "metadata", "name")
	if namespace := xr.text("metadata", "namespace"); namespace != "" {
		set(namespace, "metadata", "namespace")
	}
	set(fmt.Sprintf("%x-%x-4%.3x-8%.3x-%x", hash[:4], hash[4:6], hash[6], hash[7], hash[8:14]), "metadata", "uid")
	set("2026-01-01T00:00:00Z", "metadata", "creationTimestamp")
	set("123456", "metadata", "resourceVersion")
	set(1.0, "metadata", "generation")
	set([]any{map[string]any{
		"apiVersion": xr["apiVersion"], "kind": xr["kind"], "name": xr.text("metadata", "name"), "uid": uid, "controller": true, "blockOwnerDeletion": true,
	}}, "metadata", "ownerReferences")

	finalizer := "finalizer.managedresource.crossplane.io"
	if o.IsUsage() {
		finalizer = "usage.apiextensions.crossplane.io"
		set(o.text("spec", "reason"), "metadata", "annotations", "crossplane.io/usage-details")
	}
	set([]any{finalizer}, "metadata", "finalizers")
	if status == nil {
		status = map[string]any{}
	}
	if status["conditions"] == nil {
		status["conditions"] = []any{map[string]any{"type": "Ready", "status": "True", "reason": "Available", "lastTransitionTime": "2026-01-01T00:00:01Z", "observedGeneration": 1.0}}
	}
	set(status, "status")

	entry := func(manager, operation, subresource string, fields any) any {
		e := map[string]any{"manager": manager, "operation": operation, "apiVersion": o["apiVersion"], "time": "2026-01-01T00:00:01Z", "fieldsType": "FieldsV1", "fieldsV1": fields}
		if subresource != "" {
			e["subresource"] = subresource
		}
		return e
	}
	manager := sha256.Sum256([]byte(xr.text("metadata", "name") + xr.text("kind") + "." + object.Group(xr.text("apiVersion"))))
	set([]any{
		entry(fmt.Sprintf("apiextensions.crossplane.io/composed/%x", manager), "Apply", "", owned),
		entry("controller", "Update", "", map[string]any{"f:metadata": map[string]any{"f:finalizers": map[string]any{".": map[string]any{}, fmt.Sprintf("v:%q", finalizer): map[string]any{}}}}),
		entry("controller", "Update", "status", fieldSet(map[string]any{"status": status})),
	}, "metadata", "managedFields")
	return o
}

// fieldSet describes a value as managedFields does, with every list atomic.
func fieldSet(value any) any {
	set := map[string]any{}
	if fields, ok := value.(map[string]any); ok {
		for key, v := range fields {
			set["f:"+key] = fieldSet(v)
		}
	}
	return set
}

// Applied returns the case with all that it desires observed too.
func (c Case) Applied() Case {
	observed := make(map[string]Object, len(c.Desired)+len(c.Observed))
	for key, o := range c.Desired {
		observed[key] = Observe(c.XR, key, o)
	}
	maps.Copy(observed, c.Observed)
	c.Observed = observed
	return c
}

// Nest makes a desired resource a composed XR with these children, which become live.
func (c *Case) Nest(key string, children map[string]Object) {
	parent := Observe(c.XR, key, c.Desired[key])
	if c.Observed == nil {
		c.Observed = map[string]Object{}
	}
	c.Observed[key] = c.Adopt(parent, children)
}

// Adopt makes children live, and returns their XR with them listed.
func (c *Case) Adopt(parent Object, children map[string]Object) Object {
	refs, _, _ := unstructured.NestedSlice(parent, "spec", "resourceRefs")
	for _, key := range sortedKeys(children) {
		child := Observe(parent, key, children[key])
		c.Live = append(c.Live, child)
		refs = append(refs, map[string]any{"apiVersion": child["apiVersion"], "kind": child["kind"], "name": child.text("metadata", "name"), "namespace": child.text("metadata", "namespace")})
	}
	return parent.With(refs, "spec", "resourceRefs")
}

// XR returns a Crossplane v2 XR called demo, which is cluster-scoped if it has no namespace.
func XR(namespace string) Object {
	xr := YAML[Object](`{apiVersion: example.org/v1, kind: Platform, metadata: {name: demo, uid: 0a1b2c3d-0000-4000-8000-000000000001, labels: {crossplane.io/composite: demo}}, spec: {crossplane: {}}}`)
	if namespace == "" {
		return xr
	}
	return xr.With(namespace, "metadata", "namespace")
}

// Usage returns a ClusterUsage as an author would write it.
func Usage(by, of Object) Object {
	end := func(o Object) map[string]any {
		return map[string]any{"apiVersion": o["apiVersion"], "kind": o["kind"], "resourceRef": map[string]any{"name": o.text("metadata", "name")}}
	}
	return Object{"apiVersion": "protection.crossplane.io/v1beta1", "kind": "ClusterUsage", "spec": map[string]any{"by": end(by), "of": end(of)}}
}
