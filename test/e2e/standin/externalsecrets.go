//go:build e2e

package standin

import (
	"context"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
)

const externalSecretsGroup = "external-secrets.io"

// fetchKubeconfig is an ExternalSecret, which owns the Secret that it writes.
func (c *Cloud) fetchKubeconfig(ctx context.Context, u *unstructured.Unstructured) error {
	secret := types.NamespacedName{Namespace: u.GetNamespace(), Name: text(u, "spec.target.name")}
	return c.grantAccess(ctx, u.GetName(), u, secret, "kubeconfig")
}

// hideExternalSecrets takes away Crossplane's rights on them, which an
// installed Crossplane does not have either. RBAC cannot deny, so Crossplane
// keeps the other groups that are served now, and that of the XRs.
func (c *Cloud) hideExternalSecrets(ctx context.Context) error {
	dc, err := discovery.NewDiscoveryClientForConfig(c.home.Config)
	if err != nil {
		return err
	}
	served, err := dc.ServerGroups()
	if err != nil {
		return err
	}
	groups := []string{testGroup}
	for _, g := range served.Groups {
		if g.Name != externalSecretsGroup {
			groups = append(groups, g.Name)
		}
	}
	role := &rbacv1.ClusterRole{}
	if err := c.home.Get(ctx, types.NamespacedName{Name: "crossplane"}, role); err != nil {
		return err
	}
	role.Rules = []rbacv1.PolicyRule{{APIGroups: groups, Resources: []string{rbacv1.ResourceAll}, Verbs: []string{rbacv1.VerbAll}}}
	return c.home.Update(ctx, role)
}
