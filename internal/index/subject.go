package index

import (
	"cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Form says what part of a resource a subject is.
type Form int

// Forms.
const (
	// Bare is the resource itself.
	Bare Form = iota
	// Manifest is what an Object applies to its target cluster.
	Manifest
	// Chart is the chart, the add-on or the package that a resource installs, as far as its values show.
	Chart
	// Relay is what an Object or a Release only reads from its target cluster.
	Relay
)

// A Subject is an object on some cluster. An Object's manifest is a subject of
// its own, so that one rule serves a resource both bare and wrapped.
type Subject struct {
	object.ID
	*Type

	Resource *inventory.Resource
	Form     Form
	Cluster  Cluster
	// Holder is the subject that this one is a part of, or nil for a bare one.
	Holder *Subject
	// Managed is set on a Crossplane managed resource, and Wrapper on an Object or a Release.
	Managed, Wrapper bool
	// Config is the ProviderConfig that a managed resource names, and Configured is that ProviderConfig if it is in sight.
	Config     ConfigRef
	Configured *Subject
	// Install is set on a Chart.
	Install *Install

	// Desired is the subject as its author wrote it, or else as it was observed.
	Desired, Observed object.Object
	// Fields has the fields of Desired, and then those of Observed, which is in
	// effect until Desired is applied. It leaves out metadata and status, a
	// Secret's entries, and all that the catalog knows not to refer.
	Fields []*object.Field

	desiredCount int
	path         string
	self         [1]*Subject
}

// A Type is what all subjects of one kind have in common.
type Type struct {
	// Known is what the catalog says of the kind.
	Known *catalog.Kind
	// Family is what the groups of its provider have in common.
	Family string
	// BuiltIn is set where Kubernetes itself serves the kind.
	BuiltIn bool
}

// Is says whether the subject's kind has any of these traits.
func (t *Type) Is(traits catalog.Traits) bool { return t.Known.Has(traits) }

// Alone returns a list of only this subject.
func (s *Subject) Alone() []*Subject { return s.self[:] }

// DesiredFields returns the fields that the author wrote.
func (s *Subject) DesiredFields() []*object.Field { return s.Fields[:s.desiredCount] }

// Path returns the path in the resource of one of the subject's fields.
func (s *Subject) Path(field string) string {
	if s.path == "" {
		return field
	}
	return s.path + "." + field
}

// Reported returns the subject as its own cluster last showed it, with its status and finalizers.
func (s *Subject) Reported() object.Object {
	if s.Form == Manifest || s.Form == Relay {
		return s.Holder.Observed.Object("status", "atProvider", "manifest")
	}
	return s.Observed
}

// ExternalName returns the name by which a managed resource is known outside Kubernetes.
func (s *Subject) ExternalName() string {
	return cmp.Or(s.Observed.Annotation(object.AnnotationExternalName), s.Desired.Annotation(object.AnnotationExternalName), s.Name)
}

// External says whether the subject is a managed resource that stands for something outside Kubernetes.
func (s *Subject) External() bool { return s.Managed && !s.Wrapper }

// IsCore says whether the subject is of a kind in Kubernetes' unnamed group.
func (s *Subject) IsCore(kind string) bool { return s.Kind == kind && s.Group == "" }
