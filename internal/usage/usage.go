// Package usage reads and writes Crossplane's Usages. Their names, keys and
// labels are stored in users' clusters: see docs/reference.md before changing them.
package usage

import (
	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// Labels on the Usages that this function composes.
const (
	LabelFormat = v1beta1.Group + "/format"
	LabelOf     = v1beta1.Group + "/of"
	LabelBy     = v1beta1.Group + "/by"
	// LabelNested marks a Usage whose XR does not itself compose the using resource.
	LabelNested = v1beta1.Group + "/nested"
	// LabelAbandoned marks a retiring Usage whose using resource Crossplane has left behind.
	LabelAbandoned = v1beta1.Group + "/abandoned"
	// LabelLapsed marks a Usage that has stopped blocking. Any change makes Crossplane restore it at once.
	LabelLapsed = v1beta1.Group + "/lapsed"

	format = "1"
)

// A Type is one of the three kinds of Usage.
type Type int

// Types.
const (
	Legacy Type = iota
	Cluster
	Namespaced
)

// APIVersion returns the version in which the function writes and fetches the type.
func (t Type) APIVersion() string {
	if t == Legacy {
		return string(v1beta1.UsageAPILegacy) + "/v1alpha1"
	}
	return string(v1beta1.UsageAPIProtection) + "/v1beta1"
}

// Kind returns the type's kind.
func (t Type) Kind() string {
	if t == Cluster {
		return "ClusterUsage"
	}
	return "Usage"
}

// TypeOf returns the Type of a kind, and whether that kind is a Usage at all.
func TypeOf(gk object.GroupKind) (Type, bool) {
	switch gk {
	case object.GroupKind{Group: string(v1beta1.UsageAPILegacy), Kind: "Usage"}:
		return Legacy, true
	case object.GroupKind{Group: string(v1beta1.UsageAPIProtection), Kind: "ClusterUsage"}:
		return Cluster, true
	case object.GroupKind{Group: string(v1beta1.UsageAPIProtection), Kind: "Usage"}:
		return Namespaced, true
	}
	return 0, false
}

// A Usage is a read-only view of a Usage, whoever wrote it.
type Usage struct {
	Body object.Object
	Type Type
	// Of and By have no name while their selector is unresolved. By is in the
	// Usage's namespace, unless it is cluster-scoped, which only our labels tell.
	Of, By object.Ref
	Ours   bool
}

// Read views an object as a Usage that lives in the given namespace.
func Read(body object.Object, t Type, namespace string) Usage {
	if t != Namespaced {
		namespace = ""
	}
	spec := body.Object("spec")
	return Usage{
		Body: body,
		Type: t,
		Of:   end(spec.Object("of"), namespace),
		By:   end(spec.Object("by"), namespace),
		Ours: body.Label(LabelFormat) != "",
	}
}

func end(o object.Object, namespace string) object.Ref {
	ref := o.Object("resourceRef")
	// An empty namespace, spelled out, means cluster-scoped.
	if v := ref["namespace"]; v != nil {
		namespace = v.GetStringValue()
	}
	return object.NewRef(o.String("apiVersion"), o.String("kind"), namespace, ref.String("name"))
}

// User returns By, without a namespace where our label shows that it has none.
func (u Usage) User() object.Ref {
	by := u.By
	if by.Namespace != "" && u.Body.Label(LabelBy) == Hash(by.In("")) {
		by.Namespace = ""
	}
	return by
}

// Ready says whether Crossplane has put the Usage into effect.
func (u Usage) Ready() bool { return u.Body.Ready() }

// Replays says whether deleting the Usage may delete what it protects.
func (u Usage) Replays() bool { return u.Body.Bool("spec", "replayDeletion") }

// Findable says whether the Usage can be fetched by the resource that it protects.
func (u Usage) Findable() bool { return u.Body.Label(LabelOf) == Hash(u.Of.ID) }

// HasLabelled says whether Crossplane has ever marked Of as in use for this
// Usage. Its next step is to make By an owner.
func (u Usage) HasLabelled() bool {
	for owner := range u.Body.Objects("metadata", "ownerReferences") {
		if owner.String("kind") == u.By.Kind && owner.String("name") == u.By.Name {
			return true
		}
	}
	return false
}
