//go:build e2e

package standin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

const (
	// AnnotationPaused stops Crossplane, providers and stand-ins from acting.
	AnnotationPaused = "crossplane.io/paused"

	managedFinalizer = "finalizer.managedresource.crossplane.io"

	// Nothing external goes at once, so a wrong order has time to show.
	deletionTime  = 2 * time.Second
	retryInterval = time.Second
)

// errInProgress means that an action is under way and nothing is wrong.
var errInProgress = errors.New("in progress")

// managed reconciles one kind as a provider does.
type managed struct {
	cloud *Cloud
	kind  kind
}

func (m *managed) Reconcile(ctx context.Context, req reconcile.Request) (reconcile.Result, error) {
	u := controlplane.Empty(m.kind.gvk)
	if err := m.cloud.cached.Get(ctx, req.NamespacedName, u); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	if u.GetAnnotations()[AnnotationPaused] == "true" {
		return reconcile.Result{}, nil
	}

	act := m.create
	if u.GetDeletionTimestamp() != nil {
		act = m.destroy
	}
	err := act(ctx, u)
	if err == nil {
		return reconcile.Result{}, nil
	}
	if !errors.Is(err, errInProgress) {
		// If the report is lost, the retry makes it again.
		_ = m.setStatus(ctx, u, map[string]any{"conditions": []any{
			map[string]any{"type": "Synced", "status": "False", "reason": "ReconcileError", "message": err.Error()},
		}})
	}
	return reconcile.Result{RequeueAfter: retryInterval}, nil
}

func (m *managed) create(ctx context.Context, u *unstructured.Unstructured) error {
	// A provider copies all that the cloud says of a resource into its status.
	size, _, _ := unstructured.NestedInt64(u.Object, "spec", "forProvider", "statusBytes")
	detail := strings.Repeat("x", int(size))
	if text(u, "status.atProvider.id") != "" && text(u, "status.atProvider.detail") == detail {
		return nil
	}
	if controllerutil.AddFinalizer(u, managedFinalizer) {
		if err := m.cloud.home.Update(ctx, u); err != nil {
			return err
		}
	}
	if m.kind.create != nil {
		if err := m.kind.create(ctx, u); err != nil {
			return err
		}
	}
	return m.setStatus(ctx, u, map[string]any{
		"atProvider": map[string]any{"id": u.GetName(), "detail": detail},
		"conditions": []any{
			map[string]any{"type": "Synced", "status": "True", "reason": "ReconcileSuccess"},
			map[string]any{"type": "Ready", "status": "True", "reason": "Available"},
		},
	})
}

func (m *managed) destroy(ctx context.Context, u *unstructured.Unstructured) error {
	if !controllerutil.ContainsFinalizer(u, managedFinalizer) {
		return nil
	}
	if m.kind.destroy != nil {
		if err := m.kind.destroy(ctx, u); err != nil {
			return err
		}
	}
	if m.cloud.stillDeleting(u) {
		return errInProgress
	}
	controllerutil.RemoveFinalizer(u, managedFinalizer)
	return m.cloud.home.Update(ctx, u)
}

func (m *managed) setStatus(ctx context.Context, u *unstructured.Unstructured, status map[string]any) error {
	if equality.Semantic.DeepEqual(u.Object["status"], status) {
		return nil
	}
	u.Object["status"] = status
	return m.cloud.home.Status().Update(ctx, u)
}

func (c *Cloud) stillDeleting(o client.Object) bool {
	_, stuck := c.stuck.Load(o.GetName())
	return stuck || time.Since(o.GetDeletionTimestamp().Time) < deletionTime
}

// resolve fills in spec.forProvider's field from its Ref, or both from its
// Selector, which it takes to say matchControllerRef.
func (c *Cloud) resolve(field string, target schema.GroupVersionKind) action {
	return func(ctx context.Context, u *unstructured.Unstructured) error {
		siblings, err := c.inAccount(ctx, target, u.GetName())
		if err != nil {
			return err
		}
		for _, s := range siblings {
			if s.GetName() != text(u, "spec.forProvider."+field+"Ref.name") && metav1.GetControllerOf(&s).UID != metav1.GetControllerOf(u).UID {
				continue
			}
			patch := fmt.Appendf(nil, `{"spec": {"forProvider": {"%[1]s": %[2]q, "%[1]sRef": {"name": %[2]q}}}}`, field, s.GetName())
			return c.home.Patch(ctx, u, client.RawPatch(types.MergePatchType, patch))
		}
		return fmt.Errorf("cannot resolve %sSelector: no resources matched", field)
	}
}

// connectionSecret returns where a managed resource writes its Secret.
func connectionSecret(u *unstructured.Unstructured) types.NamespacedName {
	return secretAt(u, "spec.writeConnectionSecretToRef")
}

// secretAt reads a reference to a Secret, by default in u's own namespace.
func secretAt(u *unstructured.Unstructured, path string) types.NamespacedName {
	ref := types.NamespacedName{Namespace: text(u, path+".namespace"), Name: text(u, path+".name")}
	if ref.Namespace == "" {
		ref.Namespace = u.GetNamespace()
	}
	return ref
}

// publish writes a Secret that the garbage collector removes with its owner.
func (c *Cloud) publish(ctx context.Context, owner *unstructured.Unstructured, at types.NamespacedName, key string, value []byte) error {
	s := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: at.Namespace, Name: at.Name}}
	_, err := controllerutil.CreateOrUpdate(ctx, c.home, s, func() error {
		s.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(owner, owner.GroupVersionKind())}
		s.Data = map[string][]byte{key: value}
		return nil
	})
	return err
}

// credentials returns the Secret that a ProviderConfig names at a path.
func (c *Cloud) credentials(ctx context.Context, config schema.GroupVersionKind, name types.NamespacedName, path string) (*corev1.Secret, error) {
	pc := controlplane.Empty(config)
	if err := c.home.Get(ctx, name, pc); err != nil {
		return nil, fmt.Errorf("cannot get provider config: %w", err)
	}
	s := &corev1.Secret{}
	if err := c.home.Get(ctx, secretAt(pc, path), s); err != nil {
		return nil, fmt.Errorf("cannot get credentials secret: %w", err)
	}
	return s, nil
}
