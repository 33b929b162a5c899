package live

import (
	"context"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// followLeftovers finds what no XR lists any more: what members still control,
// and, with byLabel, the resources of XRs that are gone.
func (w *walk) followLeftovers(ctx context.Context, t Target, byLabel bool) []Unread {
	namespace := t.Namespace
	if t.Name != "" && (t.Kind == nil || t.Kind.Claim) {
		// A claim's resources need not be in its namespace.
		namespace = ""
	}
	swept, unswept := w.cluster.Sweep(ctx, namespace)
	if byLabel {
		w.followAbandoned(ctx, t, swept)
	}
	// Each round may find a dropped XR, which may have dropped something too.
	for found := true; found && ctx.Err() == nil; {
		w.run(ctx)
		found = false
		for _, body := range swept {
			if ref := body.Ref(); w.roles[ref.ID] != member && w.composedByMember(body) {
				w.follow(ref, member)
				found = true
			}
		}
	}
	return unswept
}

func (w *walk) followAbandoned(ctx context.Context, t Target, swept []object.Object) {
	var (
		candidates []object.Object
		needed     []object.Ref
	)
	for _, body := range swept {
		ref, controller := body.Ref(), w.controllerOf(body)
		if w.roles[ref.ID] == member || !w.seemsPartOf(t, body, controller) {
			continue
		}
		if candidates = append(candidates, body); controller.Complete() {
			needed = append(needed, controller)
		} else if w.cluster.isXR(ref.GroupKind) {
			needed = append(needed, ref)
		}
	}
	w.cluster.fetch(ctx, w.answers, needed, w.selector, whole)
	for _, body := range candidates {
		if w.abandoned(t, body) {
			w.follow(body.Ref(), member)
		}
	}
}

func (w *walk) seemsPartOf(t Target, body object.Object, controller object.Ref) bool {
	if t.Name == "" || w.roles[controller.ID] == member || t.matches(controller.ID) {
		return true
	}
	claimed := body.Label(object.LabelClaimName) == t.Name && (t.Namespace == "" || t.Namespace == body.Label(object.LabelClaimNamespace))
	labelled := body.Label(object.LabelComposite) == t.Name && (t.Namespace == "" || t.Namespace == body.Ref().Namespace)
	if t.Kind == nil {
		return claimed || labelled
	}
	if t.Kind.Claim {
		return claimed
	}
	return labelled
}

// abandoned says whether an object has outlived what it was part of. Labels give no
// kind, so without this they would also match a living XR that has the same name.
func (w *walk) abandoned(t Target, body object.Object) bool {
	if controller := w.controllerOf(body); controller.Complete() {
		k, a := w.cluster.kinds[controller.GroupKind], w.answers[controller.ID]
		if a.Err != nil {
			w.ungot.addObject(controller, a.Err)
		}
		return (k == nil || k.XR) && a.Err == nil && a.Body.UID() != body.Controller().String("uid")
	}
	// The garbage collector takes the XR off the owners of what it keeps: a
	// Usage whose user lives, or everything after an orphaning delete.
	if body.Annotation(object.AnnotationKey) != "" {
		return true
	}
	claim := ClaimOf(w.answers[body.Ref().ID].Body)
	return claim.Complete() && t.matches(claim.ID)
}
