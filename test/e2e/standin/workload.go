//go:build e2e

package standin

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// WorkloadFinalizer makes a ConfigMap in the target cluster a workload: a thing
// that goes only once a controller on that cluster's nodes has seen to it.
const WorkloadFinalizer = "e2e.example.org/workload"

// ErrNoNodes is why a workload cannot be finalized.
var ErrNoNodes = errors.New("no nodes are left to run the workload's controller")

// NodesError returns ErrNoNodes if name's account had nodes and has lost them.
// An account that never had any runs on nodes that its cluster brings.
func (c *Cloud) NodesError(ctx context.Context, name string) error {
	v, _ := c.nodeKinds.Load(Account(name))
	if gvk, ok := v.(schema.GroupVersionKind); ok && !c.running(ctx, gvk, name) {
		return ErrNoNodes
	}
	return nil
}

func (c *Cloud) addNodes(_ context.Context, nodes *unstructured.Unstructured) error {
	c.nodeKinds.Store(Account(nodes.GetName()), nodes.GroupVersionKind())
	return nil
}

func (c *Cloud) addNodeGroup(ctx context.Context, nodes *unstructured.Unstructured) error {
	return errors.Join(c.addNodes(ctx, nodes), c.resolve("clusterName", eks("Cluster"))(ctx, nodes))
}

func (c *Cloud) finalizeWorkload(ctx context.Context, req reconcile.Request) (reconcile.Result, error) {
	w := &corev1.ConfigMap{}
	if err := c.workloads.Get(ctx, req.NamespacedName, w); err != nil || w.DeletionTimestamp == nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	if !c.stillDeleting(w) && c.NodesError(ctx, w.Name) == nil {
		controllerutil.RemoveFinalizer(w, WorkloadFinalizer)
		return reconcile.Result{}, client.IgnoreNotFound(c.target.Update(ctx, w))
	}
	return reconcile.Result{RequeueAfter: retryInterval}, nil
}
