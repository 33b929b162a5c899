//go:build e2e

package controlplane

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const providerRevision = `
apiVersion: pkg.crossplane.io/v1
kind: ProviderRevision
metadata: {name: providers}
spec: {desiredState: Active, image: registry.invalid/e2e/providers:v0, revision: 1}
`

// writeRoles has Crossplane's RBAC manager write the roles of each XRD, and of a
// provider that has every provider's CRDs. It cannot be left running, since it
// binds port 8080 as provider-kubernetes does, and has no flag for that either.
func (cp *ControlPlane) writeRoles(ctx context.Context) error {
	if err := cp.addChartRoles(ctx); err != nil {
		return err
	}
	revision, err := cp.addProviderRevision(ctx)
	if err != nil {
		return err
	}
	xrds := &unstructured.UnstructuredList{}
	xrds.SetGroupVersionKind(schema.FromAPIVersionAndKind("apiextensions.crossplane.io/v2", "CompositeResourceDefinition"))
	if err := cp.Home.List(ctx, xrds); err != nil {
		return err
	}
	owners := []string{"provider:" + revision.GetName()}
	for _, xrd := range xrds.Items {
		owners = append(owners, "composite:"+xrd.GetName())
	}

	manager, err := cp.run(ctx, command{
		name: "rbac-manager",
		args: []string{cp.Programs.Crossplane, "rbac", "start"},
		env:  []string{"KUBECONFIG=" + cp.Home.Kubeconfig},
		ready: func(ctx context.Context) error {
			for _, owner := range owners {
				// The manager writes this one after those that give more.
				if err := cp.Home.Get(ctx, client.ObjectKey{Name: "crossplane:" + owner + ":aggregate-to-view"}, &rbacv1.ClusterRole{}); err != nil {
					return err
				}
			}
			return nil
		},
	})
	if err != nil {
		return err
	}
	manager.kill()
	// The manager skips a paused revision, but Crossplane would try to pull any other.
	return cp.Home.Patch(ctx, revision, client.RawPatch(types.MergePatchType, []byte(`{"metadata": {"annotations": {"crossplane.io/paused": "true"}}}`)))
}

func (cp *ControlPlane) addProviderRevision(ctx context.Context) (*unstructured.Unstructured, error) {
	crds := &unstructured.UnstructuredList{}
	crds.SetGroupVersionKind(schema.FromAPIVersionAndKind("apiextensions.k8s.io/v1", "CustomResourceDefinition"))
	if err := cp.Home.List(ctx, crds); err != nil {
		return nil, err
	}
	ofProvider := regexp.MustCompile(`\.(upbound|(kubernetes|helm|sql)(\.m)?\.crossplane)\.io$`)
	var refs []map[string]string
	for _, crd := range crds.Items {
		if ofProvider.MatchString(crd.GetName()) {
			refs = append(refs, map[string]string{"apiVersion": crd.GetAPIVersion(), "kind": crd.GetKind(), "name": crd.GetName()})
		}
	}
	status, err := json.Marshal(map[string]any{"status": map[string]any{"objectRefs": refs}})
	if err != nil {
		return nil, err
	}

	revision, err := Decode(providerRevision)
	if err != nil {
		return nil, err
	}
	if err := cp.Home.Put(ctx, revision...); err != nil {
		return nil, err
	}
	return revision[0], cp.Home.Status().Patch(ctx, revision[0], client.RawPatch(types.MergePatchType, status))
}

// addChartRoles applies the chart's roles for people, some of which include
// Secrets. Their template has only the chart's name to fill in, and labels that
// nothing selects.
func (cp *ControlPlane) addChartRoles(ctx context.Context) error {
	template, err := os.ReadFile(filepath.Join(cp.Programs.crossplaneSource, "cluster/charts/crossplane/templates/rbac-manager-managed-clusterroles.yaml"))
	if err != nil {
		return err
	}
	var stream strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(string(template), `{{ template "crossplane.name" . }}`, "crossplane")) {
		if !strings.Contains(line, "{{") {
			stream.WriteString(line)
		}
	}
	return cp.Home.PutYAML(ctx, stream.String())
}
