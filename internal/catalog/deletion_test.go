package catalog

import (
	"maps"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

func flowObject(t *testing.T, text string) object.Object {
	t.Helper()
	s := &structpb.Struct{}
	if err := yaml.Unmarshal([]byte("{"+text+"}"), s); err != nil {
		t.Fatal(err)
	}
	return s.GetFields()
}

const (
	aBucket           = "apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, "
	aNamespacedBucket = "apiVersion: s3.aws.m.upbound.io/v1beta1, kind: Bucket, "
	anObject          = "apiVersion: kubernetes.crossplane.io/v1alpha2, kind: Object, "
	anOldObject       = "apiVersion: kubernetes.crossplane.io/v1alpha1, kind: Object, "
	aTerraform        = "apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, "
)

func TestEffectOf(t *testing.T) {
	const (
		helmRelease   = "apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, "
		kustomization = "apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, "
		application   = "apiVersion: argoproj.io/v1alpha1, kind: Application, "
		cascades      = "metadata: {finalizers: [resources-finalizer.argocd.argoproj.io/background]}"
	)
	cases := map[string]struct {
		body string
		want Effect
	}{
		"Managed":                   {aBucket + "spec: {forProvider: {}}", Effect{Destroyed, ""}},
		"OrphanPolicy":              {aBucket + "spec: {forProvider: {}, deletionPolicy: Orphan, managementPolicies: ['*']}", Effect{Orphaned, "spec.deletionPolicy"}},
		"PreservedAddon":            {"apiVersion: eks.aws.upbound.io/v1beta1, kind: Addon, spec: {forProvider: {preserve: true}}", Effect{Orphaned, "spec.forProvider.preserve"}},
		"ApplicationWithoutCascade": {"apiVersion: applications.argocd.crossplane.io/v1alpha1, kind: Application, spec: {forProvider: {deleteCascade: false}}", Effect{Orphaned, "spec.forProvider.deleteCascade"}},
		"ApplicationByDefault":      {"apiVersion: applications.argocd.crossplane.io/v1alpha1, kind: Application, spec: {forProvider: {}}", Effect{Destroyed, ""}},
		"ServiceStaysEnabled":       {"apiVersion: cloudplatform.gcp.upbound.io/v1beta1, kind: ProjectService, spec: {forProvider: {disableOnDestroy: false}}", Effect{Orphaned, "spec.forProvider.disableOnDestroy"}},
		"NamespacedHasNoSuchPolicy": {aNamespacedBucket + "spec: {forProvider: {}, deletionPolicy: Orphan}", Effect{Destroyed, ""}},
		"NoDeleteAction":            {aBucket + "spec: {forProvider: {}, deletionPolicy: Delete, managementPolicies: [Observe, Create]}", Effect{Orphaned, "spec.managementPolicies"}},
		"DeleteActionWins":          {aBucket + "spec: {forProvider: {}, deletionPolicy: Orphan, managementPolicies: [Observe, Delete]}", Effect{Destroyed, ""}},
		"SkipDestroy":               {"apiVersion: cloudwatchlogs.aws.upbound.io/v1beta1, kind: Group, spec: {forProvider: {skipDestroy: true}}", Effect{Orphaned, "spec.forProvider.skipDestroy"}},
		"Abandon":                   {"apiVersion: sql.gcp.m.upbound.io/v1beta1, kind: Database, spec: {forProvider: {deletionPolicy: ABANDON}}", Effect{Orphaned, "spec.forProvider.deletionPolicy"}},
		"ClusterAPI":                {"apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster", Effect{Destroyed, ""}},
		"Claim":                     {"apiVersion: v1, kind: PersistentVolumeClaim", Effect{Destroyed, ""}},
		"AnotherProvidersSwitch":    {aBucket + "spec: {forProvider: {deletionPolicy: ABANDON}}", Effect{Destroyed, ""}},
		"OldObjectPolicy":           {anOldObject + "spec: {forProvider: {}, managementPolicy: ObserveCreateUpdate}", Effect{Orphaned, "spec.managementPolicy"}},
		"OldObjectDefault":          {anOldObject + "spec: {forProvider: {}, managementPolicy: Default}", Effect{Destroyed, ""}},
		"OldObjectDeletes":          {anOldObject + "spec: {forProvider: {}, managementPolicy: ObserveDelete, deletionPolicy: Orphan}", Effect{Destroyed, ""}},
		"OldObjectHasNoList":        {anOldObject + "spec: {forProvider: {}, managementPolicies: [Observe]}", Effect{Destroyed, ""}},
		"NewObjectHasOnlyTheList":   {anObject + "spec: {forProvider: {}, managementPolicy: Observe}", Effect{Destroyed, ""}},
		"WrappedOrphan":             {anObject + "spec: {forProvider: {manifest: {" + aTerraform + "}}}", Effect{Orphaned, "spec.forProvider.manifest.spec.destroyResourcesOnDeletion"}},
		"FinalizerAddedRemotely":    {anObject + "spec: {forProvider: {manifest: {" + application + "}}}, status: {atProvider: {manifest: {" + application + cascades + "}}}", Effect{Destroyed, ""}},
		"TerraformDefault":          {aTerraform, Effect{Orphaned, "spec.destroyResourcesOnDeletion"}},
		"TerraformDestroys":         {aTerraform + "spec: {destroyResourcesOnDeletion: true}", Effect{Destroyed, "spec.destroyResourcesOnDeletion"}},
		"HelmRelease":               {helmRelease, Effect{Destroyed, ""}},
		"HelmReleaseSuspended":      {helmRelease + "spec: {suspend: true}", Effect{Orphaned, "spec.suspend"}},
		"HelmStillDeletesManifests": {helmRelease + "spec: {uninstall: {deletionPropagation: orphan}}", Effect{Destroyed, ""}},
		"KustomizationPrunes":       {kustomization + "spec: {prune: true}", Effect{Destroyed, "spec.prune"}},
		"KustomizationDoesNot":      {kustomization + "spec: {prune: false, deletionPolicy: MirrorPrune}", Effect{Orphaned, "spec.prune"}},
		"KustomizationOrphans":      {kustomization + "spec: {prune: true, deletionPolicy: Orphan}", Effect{Orphaned, "spec.deletionPolicy"}},
		"KustomizationWaits":        {kustomization + "spec: {prune: false, deletionPolicy: WaitForTermination}", Effect{Destroyed, "spec.deletionPolicy"}},
		"Application":               {application, Effect{Orphaned, "metadata.finalizers"}},
		"ApplicationCascades":       {application + cascades, Effect{Destroyed, "metadata.finalizers"}},
		"Database":                  {"apiVersion: postgresql.cnpg.io/v1, kind: Cluster", Effect{Destroyed, ""}},
		"SameKindInAnotherGroup":    {"apiVersion: example.org/v1, kind: Application", Effect{}},
		"RetainedByAnnotation": {
			"apiVersion: s3.services.k8s.aws/v1alpha1, kind: Bucket, metadata: {annotations: {services.k8s.aws/deletion-policy: retain}}",
			Effect{Orphaned, "metadata.annotations.services.k8s.aws/deletion-policy"},
		},
		"ConfigMap":             {"apiVersion: v1, kind: ConfigMap", Effect{}},
		"XRThatPassesOnAConfig": {"apiVersion: example.org/v1, kind: XNetwork, spec: {providerConfigRef: {name: a}, resourceRefs: [{apiVersion: v1, kind: Secret, name: b}]}", Effect{}},
		"XRWithAPolicy":         {"apiVersion: example.org/v1, kind: XNetwork, spec: {providerConfigRef: {name: a}, deletionPolicy: Orphan}", Effect{Destroyed, ""}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tc.want, EffectOf(flowObject(t, tc.body))); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}
		})
	}
}

func TestOrphanPatchOrphans(t *testing.T) {
	for _, text := range []string{
		aNamespacedBucket + "spec: {forProvider: {}}",
		aNamespacedBucket + "spec: {forProvider: {}, deletionPolicy: Delete}",
		aBucket + "spec: {forProvider: {}, deletionPolicy: Delete}",
		aBucket + "spec: {forProvider: {}, deletionPolicy: Delete, managementPolicies: [Observe, Delete]}",
		anOldObject + "spec: {forProvider: {}, deletionPolicy: Delete, managementPolicy: ObserveDelete}",
	} {
		body := flowObject(t, text)
		maps.Copy(body.Object("spec"), flowObject(t, "patch: "+OrphanPatch(body)).Object("patch", "spec"))
		if got := EffectOf(body); got.Outcome != Orphaned {
			t.Errorf("with {%s} the patch gives %v", text, got)
		}
	}
}

func TestKeepsSecrets(t *testing.T) {
	const external = "apiVersion: external-secrets.io/v1, kind: ExternalSecret, "
	cases := map[string]struct {
		body string
		want bool
	}{
		"Owned":       {external, false},
		"Merged":      {external + "spec: {target: {creationPolicy: Merge}}", true},
		"Certificate": {"apiVersion: cert-manager.io/v1, kind: Certificate", true},
	}
	for name, tc := range cases {
		if got := KeepsSecrets(flowObject(t, tc.body)); got != tc.want {
			t.Errorf("%s: want %t, got %t", name, tc.want, got)
		}
	}
}

func TestDeletionRulesAreWhole(t *testing.T) {
	for _, e := range Entries() {
		check := func(s Switch) {
			if len(s.Match) == 0 || (len(s.Is) > 0 && len(s.Field) == 0) {
				t.Errorf("%s: a deletion rule needs match, and is needs field", e.Name)
			}
		}
		for _, r := range e.Deletion.Outcomes {
			check(r.Switch)
			if r.Then != Destroyed && (r.Then != Orphaned || len(r.Field) == 0) {
				t.Errorf("%s: then must be Destroyed, or Orphaned with the field that decides it", e.Name)
			}
		}
		for _, r := range e.Deletion.Protections {
			check(r.Switch)
			lift, err := structpb.NewValue(r.Lift)
			if err != nil || r.Lift == nil || len(r.Is) == 0 || r.accepts([]*structpb.Value{lift}) {
				t.Errorf("%s: %s needs is, and a lift that is not among those values", e.Name, r.Field)
			}
		}
		for _, s := range e.Deletion.KeepsSecrets {
			check(s)
		}
	}
}
