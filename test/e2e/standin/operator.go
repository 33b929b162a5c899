//go:build e2e

package standin

import (
	"context"
	"errors"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

// BrokerGroup is the API of an operator that the function has never heard of.
const BrokerGroup = "broker.example.io"

// operate succeeds if the Deployment called operator could act on a Queue: it
// exists, so does its account, and the API server lets that account update Queues.
func (c *Cloud) operate(ctx context.Context, queue *unstructured.Unstructured) error {
	namespace := queue.GetNamespace()
	operator := &appsv1.Deployment{}
	if err := c.home.Get(ctx, types.NamespacedName{Namespace: namespace, Name: Account(queue.GetName()) + "-operator"}, operator); err != nil {
		return fmt.Errorf("no operator: %w", err)
	}
	account := operator.Spec.Template.Spec.ServiceAccountName
	if err := c.home.Get(ctx, types.NamespacedName{Namespace: namespace, Name: account}, &corev1.ServiceAccount{}); err != nil {
		return fmt.Errorf("no operator: %w", err)
	}
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User:               "system:serviceaccount:" + namespace + ":" + account,
		ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: "update", Group: BrokerGroup, Resource: "queues"},
	}}
	if err := c.home.Create(ctx, review); err != nil {
		return err
	}
	if !review.Status.Allowed {
		return errors.New("no operator: it may not update Queues")
	}
	return nil
}
