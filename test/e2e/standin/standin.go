//go:build e2e

// Package standin plays the cloud and the controllers that cannot run here:
// namespaced provider-kubernetes, provider-helm, provider-sql, Cluster API and
// some operators. Each has the real group, kind and field names, and fails as
// the real one does.
package standin

import (
	"context"
	"fmt"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/cluster"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

// LabelID holds what a scenario calls an object.
const LabelID = testGroup + "/id"

// testGroup is the group of the scenarios' XRs.
const testGroup = "e2e.example.org"

const crd = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[1]ss.%[2]s}
spec:
  group: %[2]s
  names: {plural: %[1]ss, kind: %[3]s}
  scope: %[4]s
  versions:
  - name: %[5]s
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
`

// Account returns the cloud account of a name: all before its first hyphen.
// Accounts keep apart the scenarios that share the control plane.
func Account(name string) string {
	account, _, _ := strings.Cut(name, "-")
	return account
}

// A Cloud runs every stand-in.
type Cloud struct {
	home, target *controlplane.APIServer
	// cached reads the home API server, and workloads the target.
	cached, workloads client.Reader

	// stuck is a set of names.
	stuck sync.Map
	// nodeKinds has, for each account, the kind that provides its nodes.
	nodeKinds sync.Map
}

// Start installs the stand-ins' CRDs and adds their controllers to mgr.
func Start(ctx context.Context, cp *controlplane.ControlPlane, mgr ctrl.Manager) (*Cloud, error) {
	c := &Cloud{home: cp.Home, target: cp.Target, cached: mgr.GetCache()}

	var stream strings.Builder
	for _, k := range c.kinds() {
		scope := "Cluster"
		if k.namespaced {
			scope = "Namespaced"
		}
		fmt.Fprintf(&stream, crd, strings.ToLower(k.gvk.Kind), k.gvk.Group, k.gvk.Kind, scope, k.gvk.Version)
	}
	crds, err := controlplane.Decode(stream.String())
	if err != nil {
		return nil, err
	}
	if err := cp.Home.Install(ctx, crds...); err != nil {
		return nil, err
	}

	for _, k := range c.kinds() {
		if k.inert {
			continue
		}
		if err := build(mgr, k.gvk.String()).For(controlplane.Empty(k.gvk)).Complete(&managed{cloud: c, kind: k}); err != nil {
			return nil, err
		}
	}

	if err := build(mgr, "ingresses").For(&networkingv1.Ingress{}).Complete(reconcile.Func(c.finalizeIngress)); err != nil {
		return nil, err
	}
	if err := c.hideExternalSecrets(ctx); err != nil {
		return nil, err
	}

	target, err := cluster.New(cp.Target.Config)
	if err != nil {
		return nil, err
	}
	if err := mgr.Add(target); err != nil {
		return nil, err
	}
	c.workloads = target.GetCache()
	workloads := source.Kind(target.GetCache(), &corev1.ConfigMap{}, &handler.TypedEnqueueRequestForObject[*corev1.ConfigMap]{})
	return c, build(mgr, "workloads").WatchesRawSource(workloads).Complete(reconcile.Func(c.finalizeWorkload))
}

func build(mgr ctrl.Manager, name string) *ctrl.Builder {
	return ctrl.NewControllerManagedBy(mgr).Named(name).WithOptions(controller.Options{MaxConcurrentReconciles: 4})
}

// Kinds returns the kinds that are stand-ins.
func (c *Cloud) Kinds() []schema.GroupVersionKind {
	var gvks []schema.GroupVersionKind
	for _, k := range c.kinds() {
		gvks = append(gvks, k.gvk)
	}
	return gvks
}

// Stick keeps the deletion of a workload or a stand-in from finishing.
func (c *Cloud) Stick(name string) { c.stuck.Store(name, true) }

// Unstick undoes Stick.
func (c *Cloud) Unstick(name string) { c.stuck.Delete(name) }

// inAccount returns the objects of a kind in the same account as name.
func (c *Cloud) inAccount(ctx context.Context, gvk schema.GroupVersionKind, name string) ([]unstructured.Unstructured, error) {
	l := &unstructured.UnstructuredList{}
	l.SetGroupVersionKind(gvk)
	if err := c.cached.List(ctx, l); err != nil {
		return nil, err
	}
	var items []unstructured.Unstructured
	for _, u := range l.Items {
		if Account(u.GetName()) == Account(name) {
			items = append(items, u)
		}
	}
	return items, nil
}

// running reports whether name's account has an object of a kind whose deletion
// has not started.
func (c *Cloud) running(ctx context.Context, gvk schema.GroupVersionKind, name string) bool {
	items, _ := c.inAccount(ctx, gvk, name)
	for _, u := range items {
		if u.GetDeletionTimestamp() == nil {
			return true
		}
	}
	return false
}

// text returns the string at a dotted path, or nothing.
func text(u *unstructured.Unstructured, path string) string {
	s, _, _ := unstructured.NestedString(u.Object, strings.Split(path, ".")...)
	return s
}
