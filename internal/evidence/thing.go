package evidence

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A form says what part of a resource a thing is.
type form int

const (
	// bare is the resource itself.
	bare form = iota
	// manifest is what an Object applies to its target cluster.
	manifest
	// chart is what a Release installs there, as far as its values show.
	chart
	// relay is what an Object or a Release only reads from there.
	relay
)

// A thing is an object on some cluster. Seeing an Object's manifest as a thing
// of its own lets one rule serve a resource both bare and wrapped.
type thing struct {
	object.ID

	resource *inventory.Resource
	form     form
	cluster  cluster
	family   string
	// managed is set on a Crossplane managed resource.
	managed bool
	configs []configUse

	// written is the thing as its author wrote it, and live as it was observed.
	written, live object.Object
	// fields has the fields of written, and then those of live, which is in
	// effect until written is applied.
	fields       []*object.Field
	writtenCount int
}

func (t *thing) writtenFields() []*object.Field { return t.fields[:t.writtenCount] }

// externalName returns the name by which a managed resource is known outside Kubernetes.
func (t *thing) externalName() string {
	return cmp.Or(t.live.Annotation(object.AnnotationExternalName), t.written.Annotation(object.AnnotationExternalName), t.Name)
}

// isSoftware says whether the thing is an Object or a Release, or a part of one that is no managed resource.
func (t *thing) isSoftware() bool {
	gk := t.resource.GroupKind
	return (kinds.IsObject(gk) || kinds.IsRelease(gk)) && (t.form == bare || !t.managed)
}

func (s *scene) addThings() {
	s.names.byName = make(map[string][]listing, 2*len(s.inv.Resources))
	s.subjects = make([]*thing, len(s.inv.Resources))
	for _, r := range s.inv.Resources {
		if s.stopped() {
			return
		}
		t := &thing{ID: r.ID, resource: r, written: r.Written(), live: r.Observed}
		s.subjects[r.Index] = t
		switch {
		case kinds.IsObject(r.GroupKind):
			s.addWrapper(t, "manifest")
			s.addManifest(t)
		case kinds.IsRelease(r.GroupKind):
			s.addWrapper(t, "values")
			s.addChart(t)
		default:
			s.addThing(t, "")
		}
	}
}

// addWrapper adds an Object or a Release, without what belongs to its target cluster.
func (s *scene) addWrapper(t *thing, content string) {
	const details = "connectionDetails"
	written, live := t.written.Object("spec"), t.live.Object("spec")
	s.addThing(t, "", written.Get("forProvider", content), live.Get("forProvider", content), written[details], live[details])
	if written[details] != nil {
		s.addThing(&thing{resource: t.resource, form: relay, written: object.Object{details: written[details]}}, "spec")
	}
}

func (s *scene) addManifest(wrapper *thing) {
	const path = "spec.forProvider.manifest"
	r := wrapper.resource
	t := &thing{resource: r, form: manifest, written: wrapper.written.Object("spec", "forProvider", "manifest"), live: wrapper.live.Object("spec", "forProvider", "manifest")}
	if t.ID = t.written.Ref().ID; t.Kind == "" {
		return
	}
	t.Name = cmp.Or(t.Name, t.live.String("metadata", "name"), r.Name)

	if observesOnly(wrapper.written.Object("spec")) {
		ref := object.Object{"apiVersion": t.written["apiVersion"], "kind": t.written["kind"], "name": structpb.NewStringValue(t.Name), "namespace": structpb.NewStringValue(t.Namespace)}
		s.addThing(&thing{resource: r, form: relay, written: object.Object{"manifest": ref.Value()}}, "spec.forProvider")
		return
	}
	// A wrapped managed resource resolves its references on the target cluster.
	if seen := wrapper.live.Object("status", "atProvider", "manifest"); seen.Get("spec", "forProvider") != nil {
		t.live = seen
	}
	s.subjects[r.Index] = t
	s.addThing(t, path)
}

func (s *scene) addChart(wrapper *thing) {
	params := wrapper.written.Object("spec", "forProvider")
	t := &thing{resource: wrapper.resource, form: chart, written: object.Object{"values": params["values"]}}
	t.Namespace = cmp.Or(params.String("namespace"), wrapper.Namespace)
	s.addThing(t, "spec.forProvider")
}

func observesOnly(spec object.Object) bool {
	policies := spec.List("managementPolicies")
	return spec.String("managementPolicy") == "Observe" || (len(policies) == 1 && policies[0].GetStringValue() == "Observe")
}

// addThing indexes a thing that lies at a path of its resource, and lists its fields.
func (s *scene) addThing(t *thing, path string, omit ...*structpb.Value) {
	spec := t.written.Object("spec")
	t.managed = spec["forProvider"] != nil || spec["providerConfigRef"] != nil || t.live.Get("spec", "providerConfigRef") != nil
	if t.managed {
		t.configs = configUses(t)
	}
	t.family = kinds.Family(t.Group)
	s.things = append(s.things, t)
	if t.Name != "" {
		s.names.add(t.Name, t.Namespace, t)
	}
	if kinds.IsCRD(t.GroupKind) || (t.Kind == kinds.Secret && t.Group == "") {
		return
	}
	t.fields = s.fieldsOf(t, object.Root(path, t.written), omit)
	t.writtenCount = len(t.fields)
	if t.live != nil && (t.resource.Desired != nil || t.managed && t.form == manifest) {
		t.fields = slices.Concat(t.fields, s.fieldsOf(t, object.Root(path, t.live), omit))
	}
}

func (s *scene) fieldsOf(t *thing, root *object.Field, omit []*structpb.Value) []*object.Field {
	fields, ok := s.flatten.Flatten(root, isContent, omit...)
	if !ok {
		s.fail(errors.Errorf("%s has fields nested deeper than the limit of %d levels: keep such data in a string", t.resource, object.MaxDepth))
	}
	return fields
}

func isContent(key string) bool {
	return key != "apiVersion" && key != "kind" && key != "metadata" && key != "status"
}
