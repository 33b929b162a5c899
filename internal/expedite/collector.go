package expedite

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// errNotYet means that nothing is wrong, but that no event will say when to go on.
var errNotYet = errors.New("it is too early")

// stays is the policy of a resource that Kubernetes is not trying to delete.
const stays metav1.DeletionPropagation = ""

// intended returns the policy with which Kubernetes is trying to delete a resource.
func (a *api) intended(ctx context.Context, t target, m *metav1.PartialObjectMetadata) (metav1.DeletionPropagation, error) {
	policy, errOwners := a.byCollector(ctx, m)
	if policy != stays || t.Namespace == "" {
		return policy, errOwners
	}
	policy, err := a.byNamespace(ctx, t.Namespace)
	if policy != stays || err != nil {
		return policy, err
	}
	return stays, errOwners
}

// byCollector follows attemptToDeleteItem in Kubernetes' garbage collector: a
// resource goes if it has owners, and each is gone or is waiting for it to go.
func (a *api) byCollector(ctx context.Context, m *metav1.PartialObjectMetadata) (metav1.DeletionPropagation, error) {
	if len(m.OwnerReferences) == 0 {
		return stays, nil
	}
	awaited := false
	for _, ref := range m.OwnerReferences {
		t, err := a.locate(ctx, object.NewRef(ref.APIVersion, ref.Kind, m.Namespace, ref.Name))
		if err != nil {
			return stays, err
		}
		switch owner, err := a.get(ctx, t); {
		case errors.Is(err, errGone):
		case err != nil:
			return stays, err
		case owner.UID != ref.UID:
		case owner.DeletionTimestamp != nil && slices.Contains(owner.Finalizers, metav1.FinalizerDeleteDependents):
			awaited = true
		default:
			return stays, nil
		}
	}
	// The collector passes Foreground on only to a resource that has dependents.
	// For one that has none, the policies all come to the same.
	switch {
	case awaited, slices.Contains(m.Finalizers, metav1.FinalizerDeleteDependents):
		return metav1.DeletePropagationForeground, nil
	case slices.Contains(m.Finalizers, metav1.FinalizerOrphanDependents):
		return metav1.DeletePropagationOrphan, nil
	}
	return metav1.DeletePropagationBackground, nil
}

// byNamespace follows the namespace controller, which deletes each kind as a
// collection and gives up on the kind at the first refusal. Until it reports
// that, it may be waiting for Pods, which go before everything else.
func (a *api) byNamespace(ctx context.Context, name string) (metav1.DeletionPropagation, error) {
	t := target{Ref: object.NewRef("v1", "Namespace", "", name), resource: corev1.SchemeGroupVersion.WithResource("namespaces")}
	u, err := a.Dynamic.Resource(t.resource).Get(ctx, name, metav1.GetOptions{})
	if err = a.explain(t, "get", err); errors.Is(err, errGone) || kerrors.IsForbidden(err) {
		return stays, nil
	}
	if err != nil {
		return stays, err
	}
	var ns corev1.Namespace
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, &ns); err != nil {
		return stays, err
	}
	// Without a finalizer in its spec, the controller leaves a namespace's content alone.
	if ns.DeletionTimestamp == nil || len(ns.Spec.Finalizers) == 0 {
		return stays, nil
	}
	for _, c := range ns.Status.Conditions {
		if c.Type == corev1.NamespaceDeletionContentFailure && c.Status == corev1.ConditionTrue {
			return metav1.DeletePropagationBackground, nil
		}
	}
	return stays, errNotYet
}
