package kinds

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

func fateBody(t *testing.T, text string) object.Object {
	t.Helper()
	s := &structpb.Struct{}
	if err := yaml.Unmarshal([]byte("{"+text+"}"), s); err != nil {
		t.Fatal(err)
	}
	return s.GetFields()
}

func TestFateOf(t *testing.T) {
	const (
		bucket        = "apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, "
		wrapper       = "apiVersion: kubernetes.crossplane.io/v1alpha1, kind: Object, "
		terraform     = "apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, "
		helmRelease   = "apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, "
		kustomization = "apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, "
		application   = "apiVersion: argoproj.io/v1alpha1, kind: Application, "
	)
	cases := map[string]struct {
		body string
		want Fate
	}{
		"Managed":               {bucket + "spec: {forProvider: {}}", Fate{Destroyed, ""}},
		"OrphanPolicy":          {bucket + "spec: {forProvider: {}, deletionPolicy: Orphan, managementPolicies: ['*']}", Fate{Orphaned, "spec.deletionPolicy"}},
		"NoDeleteAction":        {bucket + "spec: {forProvider: {}, deletionPolicy: Delete, managementPolicies: [Observe, Create]}", Fate{Orphaned, "spec.managementPolicies"}},
		"DeleteActionWins":      {bucket + "spec: {forProvider: {}, deletionPolicy: Orphan, managementPolicies: [Observe, Delete]}", Fate{Destroyed, ""}},
		"SkipDestroy":           {bucket + "spec: {forProvider: {skipDestroy: true}}", Fate{Orphaned, "spec.forProvider.skipDestroy"}},
		"Abandon":               {bucket + "spec: {forProvider: {deletionPolicy: ABANDON}}", Fate{Orphaned, "spec.forProvider.deletionPolicy"}},
		"OldObjectPolicy":       {wrapper + "spec: {forProvider: {}, managementPolicy: ObserveCreateUpdate}", Fate{Orphaned, "spec.managementPolicy"}},
		"WrappedOrphan":         {wrapper + "spec: {forProvider: {manifest: {" + terraform + "}}}", Fate{Orphaned, "spec.forProvider.manifest.spec.destroyResourcesOnDeletion"}},
		"TerraformDefault":      {terraform, Fate{Orphaned, "spec.destroyResourcesOnDeletion"}},
		"TerraformDestroys":     {terraform + "spec: {destroyResourcesOnDeletion: true}", Fate{Destroyed, "spec.destroyResourcesOnDeletion"}},
		"HelmRelease":           {helmRelease, Fate{Destroyed, ""}},
		"HelmReleaseSuspended":  {helmRelease + "spec: {suspend: true}", Fate{Orphaned, "spec.suspend"}},
		"HelmReleaseOrphans":    {helmRelease + "spec: {uninstall: {deletionPropagation: orphan}}", Fate{Orphaned, "spec.uninstall.deletionPropagation"}},
		"KustomizationPrunes":   {kustomization + "spec: {prune: true}", Fate{Destroyed, "spec.prune"}},
		"KustomizationDoesNot":  {kustomization + "spec: {prune: false, deletionPolicy: MirrorPrune}", Fate{Orphaned, "spec.prune"}},
		"KustomizationPolicy":   {kustomization + "spec: {prune: true, deletionPolicy: Orphan}", Fate{Orphaned, "spec.deletionPolicy"}},
		"Application":           {application, Fate{Orphaned, "metadata.finalizers"}},
		"ApplicationCascades":   {application + "metadata: {finalizers: [resources-finalizer.argocd.argoproj.io/background]}", Fate{Destroyed, "metadata.finalizers"}},
		"ClusterAPI":            {"apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster", Fate{Destroyed, ""}},
		"ConfigMap":             {"apiVersion: v1, kind: ConfigMap", Fate{}},
		"XRThatPassesOnAConfig": {"apiVersion: example.org/v1, kind: XNetwork, spec: {providerConfigRef: {name: a}, resourceRefs: [{apiVersion: v1, kind: Secret, name: b}]}", Fate{}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tc.want, FateOf(fateBody(t, tc.body))); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}
		})
	}
}

func TestOrphanPatchOrphans(t *testing.T) {
	for _, spec := range []string{"", "deletionPolicy: Delete", "deletionPolicy: Delete, managementPolicies: [Observe, Delete]"} {
		body := fateBody(t, "spec: {forProvider: {}, "+spec+"}")
		for key, v := range fateBody(t, "patch: "+OrphanPatch(body)).Object("patch", "spec") {
			if key == "deletionPolicy" && body.Get("spec", key) == nil {
				t.Errorf("a namespaced resource has no deletionPolicy, and the API server would drop it")
			}
			body.Object("spec")[key] = v
		}
		if got := FateOf(body); got.Outcome != Orphaned {
			t.Errorf("with %q the patch gives %v", spec, got)
		}
	}
}

func TestSecretsDeleted(t *testing.T) {
	const external = "apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a}, "
	cases := map[string]struct {
		body string
		want []SecretName
	}{
		"Owned":       {external, []SecretName{{Name: "a"}}},
		"Merged":      {external + "spec: {target: {creationPolicy: Merge}}", nil},
		"Certificate": {"apiVersion: cert-manager.io/v1, kind: Certificate, spec: {secretName: tls}", nil},
	}
	for name, tc := range cases {
		body := fateBody(t, tc.body)
		if diff := cmp.Diff(tc.want, SecretsDeleted(body.Ref().ID, body)); diff != "" {
			t.Errorf("%s: -want, +got:\n%s", name, diff)
		}
	}
}
