package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// AnnotationPaused is set to "true" to stop Crossplane and its providers from acting on a resource, even to delete it.
const AnnotationPaused = "crossplane.io/paused"

// Deletion says what deleting an entry's resources does.
type Deletion struct {
	// Outcomes are tried in order, and the first that holds decides.
	Outcomes []OutcomeRule `yaml:"outcomes"`
	// Protections make the deletion fail or wait.
	Protections []ProtectionRule `yaml:"protections"`
	// KeepsSecrets holds where the Secrets that a resource writes outlive it.
	KeepsSecrets []Switch `yaml:"keepsSecrets"`
}

// A Switch holds for a resource of some kinds whose field has one of some values.
type Switch struct {
	Match []Pattern `yaml:"match"`
	Field Path      `yaml:"field"`
	// Is has the values, with "" for a field that is not set. With none, the switch always holds.
	Is []string `yaml:"is"`
}

func (s Switch) appliesTo(e *Entry, gk object.GroupKind) bool {
	return slices.ContainsFunc(s.Match, func(p Pattern) bool {
		return p.Matches(gk) || (p.groups == nil && glob(p.kind, gk.Kind) && MatchesAny(e.APIs, gk))
	})
}

func (s Switch) holds(e *Entry, body object.Object) bool {
	return s.appliesTo(e, body.Ref().GroupKind) && (len(s.Is) == 0 || s.accepts(s.Field.In(body)))
}

func (s Switch) accepts(values []*structpb.Value) bool {
	if len(values) == 0 {
		return slices.Contains(s.Is, "")
	}
	return slices.ContainsFunc(values, func(v *structpb.Value) bool { return slices.Contains(s.Is, fmt.Sprint(v.AsInterface())) })
}

// An OutcomeRule gives an Outcome where its Switch holds.
type OutcomeRule struct {
	Switch `yaml:",inline"`

	Then Outcome `yaml:"then"`
}

// An Outcome is what deleting an object does to the thing that it stands for.
type Outcome string

// Outcomes. An object that is not known to stand for anything has none.
const (
	Destroyed Outcome = "Destroyed"
	Orphaned  Outcome = "Orphaned"
)

// An Effect is an Outcome, and the field that decides it where that is not the default.
type Effect struct {
	Outcome Outcome
	Field   string
}

// EffectOf returns what deleting an object does outside the object itself.
// Where that is in doubt it is Destroyed, since Orphaned tells a user that the data is safe.
func EffectOf(body object.Object) Effect {
	if field := orphanedBy(body); field != "" {
		return Effect{Orphaned, field}
	}
	if IsObject(body.Ref().GroupKind) {
		return wrappedEffect(body)
	}
	for _, e := range Entries() {
		for _, r := range e.Deletion.Outcomes {
			if r.holds(e, body) {
				return Effect{r.Then, r.Field.String()}
			}
		}
	}
	if IsManaged(body) {
		return Effect{Outcome: Destroyed}
	}
	return Effect{}
}

// wrappedEffect also reads the observed manifest, to which Argo CD, say, may have added the finalizer that cascades.
func wrappedEffect(wrapper object.Object) Effect {
	desired, observed := manifestsOf(wrapper)
	if inner := EffectOf(desired); inner.Outcome == Orphaned && (observed == nil || EffectOf(observed).Outcome == Orphaned) {
		return Effect{Orphaned, "spec.forProvider.manifest." + inner.Field}
	}
	return Effect{Outcome: Destroyed}
}

func manifestsOf(wrapper object.Object) (desired, observed object.Object) {
	return wrapper.Object("spec", "forProvider", "manifest"), wrapper.Object("status", "atProvider", "manifest")
}

// orphanedBy returns the field that makes crossplane-runtime leave a managed resource's external resource alone.
func orphanedBy(body object.Object) string {
	spec := body.Object("spec")
	switch policies := policiesOf(body); {
	case spec["forProvider"] == nil:
		// An XR may have fields of these names, and need not pass them on.
		return ""
	case slices.Contains(policies, "Delete"):
		// It overrides deletionPolicy, which "*" does not.
		return ""
	case len(policies) > 0 && !slices.Contains(policies, "*"):
		return "spec." + policyField(body)
	case spec.String("deletionPolicy") == "Orphan" && hasDeletionPolicy(body):
		return "spec.deletionPolicy"
	}
	return ""
}

// hasDeletionPolicy is false for namespaced managed resources, from which the API server drops that field.
func hasDeletionPolicy(body object.Object) bool { return !IsNamespacedGroup(body.Ref().Group) }

// policyField knows that the first version of Object has one policy where all others have a list.
func policyField(body object.Object) string {
	if body.String("apiVersion") == "kubernetes.crossplane.io/v1alpha1" {
		return "managementPolicy"
	}
	return "managementPolicies"
}

func policiesOf(body object.Object) []string {
	policies := Texts(body, Path{"spec", policyField(body)})
	switch {
	case slices.Contains(policies, "ObserveDelete"):
		return []string{"Observe", "Delete"}
	case slices.Contains(policies, "Default"):
		return nil
	}
	return policies
}

// OrphanPatch returns the merge patch that makes a managed resource's provider let go of it without connecting.
func OrphanPatch(body object.Object) string {
	switch {
	case body.Get("spec", "deletionPolicy") != nil && hasDeletionPolicy(body) && !slices.Contains(policiesOf(body), "Delete"):
		return `{"spec":{"deletionPolicy":"Orphan"}}`
	case policyField(body) == "managementPolicy":
		return `{"spec":{"managementPolicy":"Observe"}}`
	}
	return `{"spec":{"managementPolicies":["Observe"]}}`
}

// External names the thing that an object stands for. Its name is empty where it is not known.
func External(body object.Object) object.ID {
	ref, params := body.Ref(), body.Object("spec", "forProvider")
	id := object.ID{GroupKind: object.GroupKind{Kind: ref.Kind}, Name: body.Annotation(object.AnnotationExternalName)}
	switch {
	case IsObject(ref.GroupKind):
		id = params.Object("manifest").Ref().ID
		id.Name = cmp.Or(id.Name, ref.Name)
	case IsRelease(ref.GroupKind):
		id.Namespace = cmp.Or(params.String("namespace"), ref.Namespace)
	}
	return id
}

// KeepsSecrets says whether the Secrets that an object's controller writes for it outlive it.
func KeepsSecrets(body object.Object) bool {
	return slices.ContainsFunc(Entries(), func(e *Entry) bool {
		return slices.ContainsFunc(e.Deletion.KeepsSecrets, func(s Switch) bool { return s.holds(e, body) })
	})
}

// Finalizers returns an object's finalizers.
func Finalizers(body object.Object) []string { return Texts(body, Path{"metadata", "finalizers"}) }

// IsProviderConfigUsage says whether a kind is the record that a managed resource keeps of its ProviderConfig.
func IsProviderConfigUsage(gk object.GroupKind) bool {
	return strings.HasSuffix(gk.Kind, "ProviderConfigUsage")
}
