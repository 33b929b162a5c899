//go:build e2e

package standin

import (
	"context"
	"fmt"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// A provisioned cluster is an identity on the target API server.
const access = `
apiVersion: v1
kind: ServiceAccount
metadata: {name: %[1]s, namespace: default}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: %[1]s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: %[1]s, namespace: default}]
`

func (c *Cloud) publishKubeconfig(ctx context.Context, cluster *unstructured.Unstructured) error {
	return c.grantAccess(ctx, cluster.GetName(), cluster, connectionSecret(cluster), "kubeconfig")
}

// authenticate is an EKS ClusterAuth, which writes the kubeconfig of a Cluster.
func (c *Cloud) authenticate(ctx context.Context, auth *unstructured.Unstructured) error {
	if err := c.resolve("clusterName", eks("Cluster"))(ctx, auth); err != nil {
		return err
	}
	return c.grantAccess(ctx, text(auth, "spec.forProvider.clusterName"), auth, connectionSecret(auth), "kubeconfig")
}

func (c *Cloud) grantAccess(ctx context.Context, cluster string, owner *unstructured.Unstructured, secret types.NamespacedName, key string) error {
	if err := c.target.PutYAML(ctx, fmt.Sprintf(access, cluster)); err != nil {
		return err
	}
	identity := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: cluster}}
	token := &authenticationv1.TokenRequest{}
	if err := c.target.SubResource("token").Create(ctx, identity, token); err != nil {
		return err
	}
	kubeconfig, err := c.target.KubeconfigFor(&clientcmdapi.AuthInfo{Token: token.Status.Token})
	if err != nil {
		return err
	}
	return c.publish(ctx, owner, secret, key, kubeconfig)
}

// revokeAccess makes a cluster useless as soon as its deletion starts.
func (c *Cloud) revokeAccess(ctx context.Context, cluster *unstructured.Unstructured) error {
	binding := &rbacv1.ClusterRoleBinding{ObjectMeta: metav1.ObjectMeta{Name: cluster.GetName()}}
	return client.IgnoreNotFound(c.target.Delete(ctx, binding))
}
