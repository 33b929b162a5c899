package object

import (
	"strings"
)

// Labels and annotations that Crossplane writes.
const (
	LabelComposite            = "crossplane.io/composite"
	LabelClaimName            = "crossplane.io/claim-name"
	LabelClaimNamespace       = "crossplane.io/claim-namespace"
	LabelInUse                = "crossplane.io/in-use"
	AnnotationKey             = "crossplane.io/composition-resource-name"
	AnnotationExternalName    = "crossplane.io/external-name"
	AnnotationDeletionAttempt = "usage.crossplane.io/deletion-attempt-with-policy"
)

// A GroupKind is a type of object, in any version.
type GroupKind struct{ Group, Kind string }

// An ID identifies an object, in any version.
type ID struct {
	GroupKind

	Namespace, Name string
}

// In returns the ID with another namespace.
func (id ID) In(namespace string) ID {
	id.Namespace = namespace
	return id
}

// A Ref is an ID, with a version in which the object is served.
type Ref struct {
	ID

	APIVersion string
}

// NewRef returns a Ref, with its group taken from the API version.
func NewRef(apiVersion, kind, namespace, name string) Ref {
	return Ref{ID{GroupKind{Group(apiVersion), kind}, namespace, name}, apiVersion}
}

// Group returns the group of an API version.
func Group(apiVersion string) string {
	if group, _, ok := strings.Cut(apiVersion, "/"); ok {
		return group
	}
	return ""
}

// Ref returns the object's type and name.
func (o Object) Ref() Ref {
	meta := o.Object("metadata")
	return NewRef(o.String("apiVersion"), o.String("kind"), meta.String("namespace"), meta.String("name"))
}

// Referent reads the object as a reference to another. Its namespace defaults to the given one.
func (o Object) Referent(namespace string) Ref {
	if written := o.String("namespace"); written != "" {
		namespace = written
	}
	return NewRef(o.String("apiVersion"), o.String("kind"), namespace, o.String("name"))
}

// Label returns the value of a label.
func (o Object) Label(name string) string { return o.String("metadata", "labels", name) }

// Annotation returns the value of an annotation.
func (o Object) Annotation(name string) string { return o.String("metadata", "annotations", name) }

// UID returns the object's UID.
func (o Object) UID() string { return o.String("metadata", "uid") }

// Terminating says whether the object's deletion has started.
func (o Object) Terminating() bool { return o.String("metadata", "deletionTimestamp") != "" }

// DeleteRefused says whether a Usage has ever refused a delete of the object.
func (o Object) DeleteRefused() bool { return o.Annotation(AnnotationDeletionAttempt) != "" }

// LetGo says whether a composed resource has lost its XR's label, which Crossplane
// takes off just before it deletes what is no longer desired.
func (o Object) LetGo() bool { return o.Label(LabelComposite) == "" }

// Ready says whether the object's Ready condition is true.
func (o Object) Ready() bool { return o.Condition("Ready").String("status") == "True" }

// Controller returns the owner reference to the object's controller, or nil.
func (o Object) Controller() Object {
	for owner := range o.Objects("metadata", "ownerReferences") {
		if owner.Bool("controller") {
			return owner
		}
	}
	return nil
}

// Condition returns the status condition of a type, or nil.
func (o Object) Condition(conditionType string) Object {
	for c := range o.Objects("status", "conditions") {
		if c.String("type") == conditionType {
			return c
		}
	}
	return nil
}

// Composes returns what an XR lists as its composed resources.
func (o Object) Composes() []Ref {
	spec := o.Object("spec")
	items := spec.List("crossplane", "resourceRefs")
	if items == nil {
		items = spec.List("resourceRefs")
	}
	refs := make([]Ref, 0, len(items))
	for _, item := range items {
		if ref := Of(item).Referent(o.String("metadata", "namespace")); ref.Complete() {
			refs = append(refs, ref)
		}
	}
	return refs
}

// Complete says whether the Ref is enough to find an object.
func (r Ref) Complete() bool { return r.APIVersion != "" && r.Kind != "" && r.Name != "" }
