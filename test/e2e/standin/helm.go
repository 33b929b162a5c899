//go:build e2e

package standin

import (
	"context"
	"fmt"
	"slices"

	networkingv1 "k8s.io/api/networking/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

const (
	// LoadBalancerChart installs the controller that deletes an Ingress's load balancer.
	LoadBalancerChart = "aws-load-balancer-controller"

	ingressFinalizer = "ingress.k8s.aws/resources"

	// ingress is all that any chart holds, where its values give a class.
	ingress = `
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {namespace: %s, name: %s, labels: %s, finalizers: [` + ingressFinalizer + `]}
spec:
  ingressClassName: %s
  defaultBackend: {service: {name: web, port: {number: 80}}}
`
)

func ingressOf(release *unstructured.Unstructured) *networkingv1.Ingress {
	return &networkingv1.Ingress{ObjectMeta: metav1.ObjectMeta{Namespace: text(release, "spec.forProvider.namespace"), Name: release.GetName() + "-ingress"}}
}

// install puts a Release's chart on the home cluster.
func (c *Cloud) install(ctx context.Context, release *unstructured.Unstructured) error {
	class := text(release, "spec.forProvider.values.ingress.className")
	if class == "" {
		return nil
	}
	i := ingressOf(release)
	return c.home.PutYAML(ctx, fmt.Sprintf(ingress, i.Namespace, i.Name, "{"+LabelID+": "+release.GetLabels()[LabelID]+"-ingress}", class))
}

// uninstall deletes the chart's manifests. Like provider-helm, which hands
// spec.forProvider.wait to Helm's uninstall, it waits for them only if told to.
func (c *Cloud) uninstall(ctx context.Context, release *unstructured.Unstructured) error {
	err := c.home.Delete(ctx, ingressOf(release))
	if kerrors.IsNotFound(err) {
		return nil
	}
	if wait, _, _ := unstructured.NestedBool(release.Object, "spec", "forProvider", "wait"); err == nil && wait {
		return errInProgress
	}
	return err
}

// finalizeIngress is the load balancer controller, which stops as its chart's deletion starts.
func (c *Cloud) finalizeIngress(ctx context.Context, req reconcile.Request) (reconcile.Result, error) {
	i := &networkingv1.Ingress{}
	if err := c.cached.Get(ctx, req.NamespacedName, i); err != nil || i.DeletionTimestamp == nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	releases, err := c.inAccount(ctx, helmRelease(), i.Name)
	if err != nil {
		return reconcile.Result{}, err
	}
	if c.stillDeleting(i) || !slices.ContainsFunc(releases, func(r unstructured.Unstructured) bool {
		return text(&r, "spec.forProvider.chart.name") == LoadBalancerChart && r.GetDeletionTimestamp() == nil
	}) {
		return reconcile.Result{RequeueAfter: retryInterval}, nil
	}
	controllerutil.RemoveFinalizer(i, ingressFinalizer)
	return reconcile.Result{}, client.IgnoreNotFound(c.home.Update(ctx, i))
}
