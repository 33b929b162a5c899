package usage

import (
	"cmp"
	"maps"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Spec is a Usage to compose.
type Spec struct {
	Name   string
	Type   Type
	By, Of object.Ref
	Reason string
	Replay bool
	Marks  Marks
}

// Size returns at least the bytes of the Usage for a Spec, and is far quicker than measuring that.
func (s *Spec) Size() int {
	const fixed, eachMark = 520, 60
	size := fixed + len(s.Name) + len(s.Reason) + len(s.By.Namespace) + 2*len(s.Of.Namespace)
	for _, end := range [...]*object.Ref{&s.By, &s.Of} {
		size += len(end.APIVersion) + len(end.Kind) + len(end.Name)
	}
	if s.Marks != (Marks{}) {
		size += 3 * eachMark
	}
	return size
}

// Marks are the labels that say what state a Usage is in.
type Marks struct{ Nested, Abandoned, Lapsed bool }

// A Writer builds Usages. They share the values that they have in common, so
// nothing that it returns may be changed.
type Writer struct {
	texts   map[string]*structpb.Value
	targets map[target]written
	yes, no *structpb.Value
}

type target struct {
	ref       object.Ref
	elsewhere bool
}

type written struct{ end, hash *structpb.Value }

// NewWriter returns a Writer for one response.
func NewWriter() *Writer {
	return &Writer{
		texts:   map[string]*structpb.Value{},
		targets: map[target]written{},
		yes:     structpb.NewBoolValue(true),
		no:      structpb.NewBoolValue(false),
	}
}

// Compose returns the Usage for a Spec.
func (w *Writer) Compose(s Spec) object.Object {
	// A namespaced user must be in the Usage's own namespace.
	namespace := cmp.Or(s.By.Namespace, s.Of.Namespace)
	of := w.target(target{ref: s.Of, elsewhere: s.Of.Namespace != namespace})

	labels := object.Object{LabelFormat: w.text(format), LabelOf: of.hash, LabelBy: structpb.NewStringValue(Hash(s.By.ID))}
	w.mark(labels, s.Marks)
	meta := object.Object{"name": structpb.NewStringValue(s.Name), "labels": labels.Value()}
	if namespace != "" {
		meta["namespace"] = w.text(namespace)
	}
	spec := object.Object{"of": of.end, "by": w.end(target{ref: s.By}), "reason": structpb.NewStringValue(s.Reason), "replayDeletion": w.no}
	if s.Replay {
		spec["replayDeletion"] = w.yes
	}
	return object.Object{"apiVersion": w.text(s.Type.APIVersion()), "kind": w.text(s.Type.Kind()), "metadata": meta.Value(), "spec": spec.Value()}
}

// Keep returns an observed Usage as desired state, with replay off, and with
// the label by which it can be fetched once it has left observed state.
func (w *Writer) Keep(u Usage, marks Marks) object.Object {
	observed := u.Body.Object("metadata")
	labels := withoutCrossplane(observed.Object("labels"))
	labels[LabelOf] = structpb.NewStringValue(Hash(u.Of.ID))
	delete(labels, LabelLapsed)
	w.mark(labels, marks)
	meta := object.Object{"name": w.text(observed.String("name")), "labels": labels.Value()}
	if v := observed["namespace"]; v != nil {
		meta["namespace"] = v
	}
	if annotations := withoutCrossplane(observed.Object("annotations")); len(annotations) > 0 {
		meta["annotations"] = annotations.Value()
	}
	spec := object.Object{}
	maps.Copy(spec, u.Body.Object("spec"))
	spec["replayDeletion"] = w.no
	return object.Object{"apiVersion": u.Body["apiVersion"], "kind": u.Body["kind"], "metadata": meta.Value(), "spec": spec.Value()}
}

func (w *Writer) mark(labels object.Object, marks Marks) {
	if marks == (Marks{}) {
		return
	}
	for label, set := range map[string]bool{LabelNested: marks.Nested, LabelAbandoned: marks.Abandoned, LabelLapsed: marks.Lapsed} {
		if set {
			labels[label] = w.text("true")
		}
	}
}

func withoutCrossplane(entries object.Object) object.Object {
	out := object.Object{}
	for key, v := range entries {
		if !strings.HasPrefix(key, "crossplane.io/") {
			out[key] = v
		}
	}
	return out
}

func (w *Writer) target(t target) written {
	found, ok := w.targets[t]
	if !ok {
		found = written{end: w.end(t), hash: structpb.NewStringValue(Hash(t.ref.ID))}
		w.targets[t] = found
	}
	return found
}

func (w *Writer) end(t target) *structpb.Value {
	ref := object.Object{"name": structpb.NewStringValue(t.ref.Name)}
	if t.elsewhere {
		// Spelled out even when empty: without it, a Usage of a cluster-scoped
		// resource turns ready and blocks nothing.
		ref["namespace"] = w.text(t.ref.Namespace)
	}
	return object.Object{"apiVersion": w.text(t.ref.APIVersion), "kind": w.text(t.ref.Kind), "resourceRef": ref.Value()}.Value()
}

func (w *Writer) text(s string) *structpb.Value {
	v, ok := w.texts[s]
	if !ok {
		v = structpb.NewStringValue(s)
		w.texts[s] = v
	}
	return v
}
