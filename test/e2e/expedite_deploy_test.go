//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

// The controller may expedite what providers and XRDs define, and little else.
func TestDeployRights(t *testing.T) {
	t.Parallel()
	r := newRun(t, nil)
	for _, verb := range []string{"get", "list", "watch", "patch", "delete"} {
		r.take(t, verb,
			eventually(controllerMay(true, verb, "kubernetes.crossplane.io", "objects")),
			eventually(controllerMay(true, verb, "e2e.example.org", "platforms")))
	}
	for _, verb := range []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"} {
		r.take(t, verb,
			controllerMay(false, verb, "", "secrets"),
			controllerMay(false, verb, "pkg.crossplane.io", "providers"),
			controllerMay(false, verb, "apiextensions.crossplane.io", "compositions"),
			controllerMay(false, verb, "rbac.authorization.k8s.io", "clusterroles"))
	}
	r.take(t, "Usages and namespaces",
		controllerMay(false, "delete", "protection.crossplane.io", "clusterusages"),
		controllerMay(false, "delete", "", "namespaces"))
}

func controllerMay(want bool, verb, group, resource string) step {
	return func(ctx context.Context, _ *run) error {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User:               controlplane.ExpediteUser,
			ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: verb, Group: group, Resource: resource},
		}}
		if err := env.Home.Create(ctx, review); err != nil || review.Status.Allowed == want {
			return err
		}
		return fmt.Errorf("whether the controller may %s %s is not %t", verb, resource, want)
	}
}

// One entry in an overlay sets both the Function's package and the controller's image.
func TestDeployImage(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	overlay := `
resources: [deploy]
images:
- {name: registry.example.org/platform/function-deletion-order, newName: registry.invalid/ours, newTag: v9}`
	if err := os.CopyFS(filepath.Join(dir, "deploy"), os.DirFS(deployDir)); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "kustomization.yaml"), []byte(overlay), 0o600); err != nil {
		t.Fatal(err)
	}
	objs, err := env.Kustomize(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}

	got := map[string]any{}
	for _, o := range objs {
		if image, ok, _ := unstructured.NestedString(o.Object, "spec", "package"); ok {
			got[o.GetKind()] = image
		}
		containers, _, _ := unstructured.NestedSlice(o.Object, "spec", "template", "spec", "containers")
		for _, c := range containers {
			fields, _ := c.(map[string]any)
			got[o.GetKind()] = fields["image"]
		}
	}
	if diff := cmp.Diff(map[string]any{"Function": "registry.invalid/ours:v9", "Deployment": "registry.invalid/ours:v9"}, got); diff != "" {
		t.Errorf("images: -want, +got:\n%s", diff)
	}
}
