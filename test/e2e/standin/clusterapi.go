//go:build e2e

package standin

import (
	"context"
	"fmt"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

func (c *Cloud) publishClusterAPIKubeconfig(ctx context.Context, cluster *unstructured.Unstructured) error {
	secret := types.NamespacedName{Namespace: cluster.GetNamespace(), Name: cluster.GetName() + "-kubeconfig"}
	return c.grantAccess(ctx, cluster.GetName(), cluster, secret, "value")
}

// deleteParts is a Cluster API Cluster being deleted. It deletes its workers, its
// control plane and its infrastructure, and waits for each before the next.
func (c *Cloud) deleteParts(ctx context.Context, cluster *unstructured.Unstructured) error {
	if err := c.revokeAccess(ctx, cluster); err != nil {
		return err
	}
	parts, err := c.inAccount(ctx, machineDeployment(), cluster.GetName())
	if err != nil {
		return err
	}
	for _, ref := range []string{"spec.controlPlaneRef", "spec.infrastructureRef"} {
		part := unstructured.Unstructured{}
		part.SetAPIVersion(text(cluster, ref+".apiVersion"))
		part.SetKind(text(cluster, ref+".kind"))
		part.SetName(text(cluster, ref+".name"))
		part.SetNamespace(cluster.GetNamespace())
		parts = append(parts, part)
	}

	for _, part := range parts {
		err := c.home.Delete(ctx, &part)
		if kerrors.IsNotFound(err) {
			continue
		}
		if err != nil {
			return fmt.Errorf("cannot delete %s: %w", part.GetKind(), err)
		}
		return errInProgress
	}
	return nil
}
