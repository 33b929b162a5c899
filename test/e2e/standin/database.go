//go:build e2e

package standin

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

func (c *Cloud) publishEndpoint(ctx context.Context, database *unstructured.Unstructured) error {
	return c.publish(ctx, database, connectionSecret(database), "endpoint", []byte(database.GetName()+".invalid"))
}

// connectToDatabase is what provider-sql does before anything, a delete included.
// An Aurora cluster answers only through its instances.
func (c *Cloud) connectToDatabase(ctx context.Context, u *unstructured.Unstructured) error {
	config := types.NamespacedName{Name: text(u, "spec.providerConfigRef.name")}
	if _, err := c.credentials(ctx, sql("ProviderConfig"), config, "spec.credentials.connectionSecretRef"); err != nil {
		return err
	}
	if !c.running(ctx, rds("Cluster"), u.GetName()) || !c.running(ctx, rds("ClusterInstance"), u.GetName()) {
		return errors.New("cannot reach the database: connection refused")
	}
	return nil
}

// observeRole also reads the password, as provider-sql does even while deleting.
func (c *Cloud) observeRole(ctx context.Context, role *unstructured.Unstructured) error {
	if err := c.connectToDatabase(ctx, role); err != nil {
		return err
	}
	if err := c.home.Get(ctx, secretAt(role, "spec.forProvider.passwordSecretRef"), &corev1.Secret{}); err != nil {
		return fmt.Errorf("cannot get password secret: %w", err)
	}
	return nil
}
