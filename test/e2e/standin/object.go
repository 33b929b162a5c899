//go:build e2e

package standin

import (
	"context"
	"fmt"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// createManifest is a namespaced Object being created.
func (c *Cloud) createManifest(ctx context.Context, object *unstructured.Unstructured) error {
	remote, err := c.connectToCluster(ctx, object)
	if err != nil {
		return err
	}
	return client.IgnoreAlreadyExists(remote.Create(ctx, manifest(object)))
}

// deleteManifest succeeds only once the cluster says that the manifest is gone.
func (c *Cloud) deleteManifest(ctx context.Context, object *unstructured.Unstructured) error {
	remote, err := c.connectToCluster(ctx, object)
	if err != nil {
		return err
	}
	err = remote.Delete(ctx, manifest(object))
	if kerrors.IsNotFound(err) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot delete object: %w", err)
	}
	return errInProgress
}

func (c *Cloud) connectToCluster(ctx context.Context, object *unstructured.Unstructured) (client.Client, error) {
	config := types.NamespacedName{Namespace: object.GetNamespace(), Name: text(object, "spec.providerConfigRef.name")}
	s, err := c.credentials(ctx, kubernetes(text(object, "spec.providerConfigRef.kind")), config, "spec.credentials.secretRef")
	if err != nil {
		return nil, err
	}
	cfg, err := clientcmd.RESTConfigFromKubeConfig(s.Data["kubeconfig"])
	if err != nil {
		return nil, err
	}
	return client.New(cfg, client.Options{Mapper: c.target.RESTMapper()})
}

func manifest(object *unstructured.Unstructured) *unstructured.Unstructured {
	fields, _, _ := unstructured.NestedMap(object.Object, "spec", "forProvider", "manifest")
	return &unstructured.Unstructured{Object: fields}
}
