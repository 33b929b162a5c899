package snapshot

import (
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// take adds one more view of the object. A render shows what is desired, and a
// cluster or a file of observed resources what is there. A composed XR is in its
// parent's render with its spec, and in its own with its resources.
func (it *Item) take(body object.Object) {
	switch {
	case isLive(body):
		it.live = body
	case isReported(body):
		it.reported = overlay(it.reported, body)
	default:
		it.desired = redraft(it.desired, body)
	}
	it.Body = overlay(it.desired, it.observed())
	it.Ref = it.Body.Ref()
}

// redraft lets a later spec replace an earlier one. Their metadata adds up, since a file
// as its author wrote it lacks the labels and owners that a render adds.
func redraft(earlier, later object.Object) object.Object {
	if earlier == nil {
		return later
	}
	draft := maps.Clone(earlier)
	maps.Copy(draft, later)
	draft["metadata"] = overlay(earlier.Object("metadata"), later.Object("metadata")).Value()
	return draft
}

// observed is nil where the object is only desired. The render of an XR that was saved from a cluster is the newer of the two.
func (it *Item) observed() object.Object { return overlay(it.live, it.reported) }

// clashes says whether a view is from another render than the object's, with other content.
// Renders may differ in their Usages, as those from before and after a migration do.
func (it *Item) clashes(body object.Object) bool {
	composed := func(o object.Object) bool { return o.Controller() != nil }
	resources := func(xr object.Object) []object.Ref {
		return slices.DeleteFunc(xr.Composes(), func(ref object.Ref) bool { _, is := usage.TypeOf(ref.GroupKind); return is })
	}
	switch {
	case isLive(body), it.IsUsage():
		return false
	case isReported(body):
		earlier, later := resources(it.reported), resources(body)
		return len(earlier) > 0 && len(later) > 0 && !slices.Equal(earlier, later) &&
			it.reported.Annotation(object.AnnotationKey)+body.Annotation(object.AnnotationKey) == ""
	}
	return composed(it.desired) && composed(body) && !proto.Equal(it.desired.Get("spec"), body.Get("spec"))
}

func isReported(body object.Object) bool {
	return hasText(body.Get("status")) || len(body.Composes()) > 0
}

func isLive(body object.Object) bool { return body.UID() != "" || body.Terminating() }

// hasText tells a real status from the empty one that typed functions write, such as {observedGeneration: 0}.
func hasText(v *structpb.Value) bool {
	for _, field := range object.Of(v) {
		if hasText(field) {
			return true
		}
	}
	return v.GetStringValue() != "" || slices.ContainsFunc(v.GetListValue().GetValues(), hasText)
}

// overlay merges maps at every depth, and changes neither.
func overlay(under, over object.Object) object.Object {
	if len(under) == 0 {
		return over
	}
	if len(over) == 0 {
		return under
	}
	merged := maps.Clone(under)
	for key, v := range over {
		if v.GetStructValue() != nil {
			v = overlay(under.Object(key), object.Of(v)).Value()
		}
		merged[key] = v
	}
	return merged
}

// joinByKey makes one object of a rendered resource and an observed one that has
// its composition resource name. Their own names differ where the render was not
// given the observed resources. Either name then finds it.
func (s *Snapshot) joinByKey() {
	type slot struct {
		object.GroupKind

		key, xr string
	}
	slotOf := func(it *Item) slot {
		return slot{it.GroupKind, it.Body.Annotation(object.AnnotationKey), it.Body.Controller().String("name")}
	}
	rendered := map[slot][]*Item{}
	for _, it := range s.items {
		if at := slotOf(it); it.observed() == nil && at.key != "" && at.xr != "" {
			anyXR := slot{at.GroupKind, at.key, ""}
			rendered[at], rendered[anyXR] = append(rendered[at], it), append(rendered[anyXR], it)
		}
	}
	s.items = slices.DeleteFunc(s.items, func(seen *Item) bool {
		matches := rendered[slotOf(seen)]
		if seen.desired != nil || len(matches) != 1 {
			return false
		}
		it := matches[0]
		if it.observed() != nil || (seen.Namespace != "" && seen.Namespace != it.Namespace) {
			return false
		}
		it.take(seen.observed())
		s.byID[seen.ID], s.byID[it.ID] = it, it
		return true
	})
}

// listResources makes a rendered XR list all that it composes, as it would in a
// cluster. That is how the function finds what is inside a composed XR, and older renders leave it out.
func (x *XR) listResources() {
	if x.Item == nil || x.Item.Live() || len(x.Body().Composes()) > 0 {
		return
	}
	var refs []*structpb.Value
	for _, it := range slices.Concat(x.Resources, x.Usages) {
		refs = append(refs, identity(it.Ref).Value())
	}
	list := object.Object{"resourceRefs": structpb.NewListValue(&structpb.ListValue{Values: refs})}
	x.Item.take(object.Object{"spec": list.Value()})
}

func identity(ref object.Ref) object.Object {
	return object.Object{
		"apiVersion": structpb.NewStringValue(ref.APIVersion), "kind": structpb.NewStringValue(ref.Kind),
		"namespace": structpb.NewStringValue(ref.Namespace), "name": structpb.NewStringValue(ref.Name),
	}
}
