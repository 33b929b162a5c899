package kinds

import (
	"cmp"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// AnnotationPaused is set to "true" to stop Crossplane and its providers from acting on a resource, even to delete it.
const AnnotationPaused = "crossplane.io/paused"

// An Outcome is what deleting an object does to the thing that it stands for.
type Outcome string

// Outcomes. An object that is not known to stand for anything has none.
const (
	Destroyed Outcome = "Destroyed"
	Orphaned  Outcome = "Orphaned"
)

// A Fate is an Outcome, and the switch that decides it where that is not the default.
type Fate struct {
	Outcome Outcome
	Field   string
}

// IsManaged says whether an object is a Crossplane managed resource.
func IsManaged(body object.Object) bool {
	spec := body.Object("spec")
	return spec["forProvider"] != nil || (spec["providerConfigRef"] != nil && len(body.Composes()) == 0)
}

// InstallsChart says whether a kind is a Helm release, of provider-helm or of Flux.
func InstallsChart(gk object.GroupKind) bool {
	return IsRelease(gk) || gk == flux("helm", "HelmRelease")
}

func flux(controller, kind string) object.GroupKind {
	return object.GroupKind{Group: controller + ".toolkit.fluxcd.io", Kind: kind}
}

// FateOf returns what deleting an object does outside the object itself.
func FateOf(body object.Object) Fate {
	gk, spec := body.Ref().GroupKind, body.Object("spec")
	switch {
	case IsManaged(body):
		return managedFate(gk, spec)
	case IsTerraform(gk):
		return destroyedIf(spec.Bool("destroyResourcesOnDeletion"), "spec.destroyResourcesOnDeletion")
	case gk == flux("helm", "HelmRelease"), gk == flux("kustomize", "Kustomization"):
		return fluxFate(gk, spec)
	case gk == object.GroupKind{Group: "argoproj.io", Kind: "Application"}:
		cascades := func(finalizer string) bool {
			return strings.HasPrefix(finalizer, "resources-finalizer.argocd.argoproj.io")
		}
		return destroyedIf(slices.ContainsFunc(Finalizers(body), cascades), "metadata.finalizers")
	case IsClusterAPICluster(gk), IsClusterAPIWorkers(gk):
		return Fate{Outcome: Destroyed}
	}
	return Fate{}
}

func destroyedIf(destroyed bool, field string) Fate {
	if destroyed {
		return Fate{Destroyed, field}
	}
	return Fate{Orphaned, field}
}

func managedFate(gk object.GroupKind, spec object.Object) Fate {
	policies, params := texts(spec.List("managementPolicies")), spec.Object("forProvider")
	switch {
	case namesDelete(spec):
		// It overrides deletionPolicy, which "*" does not.
	case len(policies) > 0 && !slices.Contains(policies, "*"):
		return Fate{Orphaned, "spec.managementPolicies"}
	case spec.String("deletionPolicy") == "Orphan":
		return Fate{Orphaned, "spec.deletionPolicy"}
	}
	switch {
	case slices.Contains([]string{"Observe", "ObserveCreateUpdate"}, spec.String("managementPolicy")):
		return Fate{Orphaned, "spec.managementPolicy"}
	case params.Bool("skipDestroy"):
		return Fate{Orphaned, "spec.forProvider.skipDestroy"}
	case params.String("deletionPolicy") == "ABANDON":
		return Fate{Orphaned, "spec.forProvider.deletionPolicy"}
	case IsObject(gk):
		if inner := FateOf(params.Object("manifest")); inner.Outcome == Orphaned {
			return Fate{Orphaned, "spec.forProvider.manifest." + inner.Field}
		}
	}
	return Fate{Outcome: Destroyed}
}

func namesDelete(spec object.Object) bool {
	return slices.Contains(texts(spec.List("managementPolicies")), "Delete")
}

func fluxFate(gk object.GroupKind, spec object.Object) Fate {
	policy := spec.String("deletionPolicy")
	switch {
	case spec.Bool("suspend"):
		return Fate{Orphaned, "spec.suspend"}
	case spec.String("uninstall", "deletionPropagation") == "orphan":
		return Fate{Orphaned, "spec.uninstall.deletionPropagation"}
	case InstallsChart(gk):
		return Fate{Outcome: Destroyed}
	case policy == "", policy == "MirrorPrune":
		return destroyedIf(spec.Bool("prune"), "spec.prune")
	}
	return destroyedIf(policy != "Orphan", "spec.deletionPolicy")
}

// OrphanPatch returns the merge patch that makes a managed resource's provider let go of it without connecting.
func OrphanPatch(body object.Object) string {
	if spec := body.Object("spec"); spec["deletionPolicy"] != nil && !namesDelete(spec) {
		return `{"spec":{"deletionPolicy":"Orphan"}}`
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

// SecretsDeleted returns those of SecretsWritten that are deleted with their writer.
func SecretsDeleted(id object.ID, body object.Object) []SecretName {
	policy := body.String("spec", "target", "creationPolicy")
	if id.Group == "cert-manager.io" || (id.Group == "external-secrets.io" && policy != "" && policy != "Owner") {
		return nil
	}
	return SecretsWritten(id, body)
}

// Finalizers returns an object's finalizers.
func Finalizers(body object.Object) []string { return texts(body.List("metadata", "finalizers")) }

func texts(values []*structpb.Value) []string {
	out := make([]string, len(values))
	for i, v := range values {
		out[i] = v.GetStringValue()
	}
	return out
}

// IsProviderConfigUsage says whether a kind is the record that a managed resource keeps of its ProviderConfig.
func IsProviderConfigUsage(gk object.GroupKind) bool {
	return strings.HasSuffix(gk.Kind, "ProviderConfigUsage")
}
