package teardown

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	authv1 "k8s.io/api/authorization/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	authclient "k8s.io/client-go/kubernetes/typed/authorization/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/kube"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// sendTimeout is longer than an API server waits for its webhooks.
const sendTimeout = time.Minute

// checkRights spares a user the question where the delete would be forbidden. If it cannot tell, the delete will.
func (p *plan) checkRights(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	client, err := authclient.NewForConfig(p.cluster.Config)
	if err != nil {
		return err
	}
	resource := p.target.Kind.Resource
	review, err := client.SelfSubjectAccessReviews().Create(ctx, &authv1.SelfSubjectAccessReview{Spec: authv1.SelfSubjectAccessReviewSpec{
		ResourceAttributes: &authv1.ResourceAttributes{
			Verb: "delete", Group: resource.Group, Version: resource.Version, Resource: resource.Resource, Namespace: p.target.Namespace, Name: p.target.Name,
		},
	}}, metav1.CreateOptions{})
	if err == nil && !review.Status.Allowed && review.Status.EvaluationError == "" {
		return fmt.Errorf("you may not delete %s: that takes the verb delete on %s", p.name(), p.target.Kind)
	}
	return nil
}

// send sends the delete, for the very object that was shown and not another of its name.
func (p *plan) send(ctx context.Context) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	policy := map[cascade]metav1.DeletionPropagation{
		background: metav1.DeletePropagationBackground, foreground: metav1.DeletePropagationForeground, orphan: metav1.DeletePropagationOrphan,
	}[p.cascade]
	err := p.cluster.Metadata.Resource(p.target.Kind.Resource).Namespace(p.target.Namespace).Delete(ctx, p.target.Name, metav1.DeleteOptions{
		PropagationPolicy: &policy,
		Preconditions:     &metav1.Preconditions{UID: new(types.UID(p.root.Body.UID()))},
	})
	status, answered := errors.AsType[*kerrors.StatusError](err)
	switch {
	case err == nil, kube.IsGone(err, p.target.Name):
		return nil
	case !answered || status.ErrStatus.Code >= http.StatusInternalServerError:
		return unfinished("cannot tell whether the delete of %s was accepted, so run this again: %w", p.name(), err)
	}

	now := p.cluster.Poll(ctx, []object.Ref{p.root.Ref}, "")[p.root.ID].Body
	switch {
	case now != nil && now.UID() != p.root.Body.UID():
		return fmt.Errorf("%s has been made again since it was shown; nothing was deleted", p.name())
	case now.DeleteRefused():
		return fmt.Errorf("the delete was refused, and Crossplane may replay it when the last Usage goes. To prevent that, take the annotation %s off %s: %w",
			object.AnnotationDeletionAttempt, p.name(), err)
	}
	return fmt.Errorf("the delete was refused, and nothing was deleted: %w", err)
}
