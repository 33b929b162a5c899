package live

import (
	"cmp"
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

const (
	machineryGroup      = "apiextensions.crossplane.io"
	labelProviderConfig = "crossplane.io/provider-config"
)

// A role says how far the references of an object are followed. Each has those
// of the one before. Without the difference, one ProviderConfig that a fleet
// shares would lead from any XR to all the others.
type role int

const (
	// Of a neighbour, the owners are read, to tell whether it is being deleted.
	neighbour role = iota + 1
	// A holder may keep a member from going, so whatever holds it in turn is read.
	holder
	// A member is an XR or claim that was asked for, or is part of one. What it composes is read.
	member
)

// A step is a reference to follow.
type step struct {
	ref  object.Ref
	role role
	// from is the XR that lists the object as composed, if one does.
	from object.ID
}

// A walk follows references outwards, a round of requests at a time.
type walk struct {
	cluster *Cluster
	// selector finds most members of one kind.
	selector string
	// answers also has objects that a list returned and nothing refers to. Those have no role.
	answers  map[object.ID]Answer
	roles    map[object.ID]role
	usages   *usageIndex
	pending  []step
	unlisted failures
	ungot    failures
	// unseen has the objects that could not be got.
	unseen map[object.ID]object.Ref
}

func (c *Cluster) newWalk(root string) *walk {
	return &walk{
		cluster: c, selector: under(root), usages: newUsageIndex(), unlisted: failures{}, ungot: failures{},
		answers: map[object.ID]Answer{}, roles: map[object.ID]role{}, unseen: map[object.ID]object.Ref{},
	}
}

func (w *walk) follow(ref object.Ref, r role) {
	if ref.Complete() {
		w.pending = append(w.pending, step{ref: w.cluster.scoped(ref), role: r})
	}
}

// run follows references until none is left.
func (w *walk) run(ctx context.Context) {
	for len(w.pending) > 0 && ctx.Err() == nil {
		steps := w.pending
		w.pending = nil
		refs := make([]object.Ref, len(steps))
		for i, s := range steps {
			refs[i] = s.ref
		}
		w.cluster.fetch(ctx, w.answers, refs, w.selector, whole)

		var held []object.Object
		for _, s := range steps {
			if body := w.visit(s); body != nil && w.roles[s.ref.ID] >= holder && mayBeHeld(s.ref) {
				held = append(held, body)
			}
		}
		w.followUsages(ctx, held)
		w.followConfigUsers(ctx, held)
	}
}

func mayBeHeld(ref object.Ref) bool {
	_, isUsage := usage.TypeOf(ref.GroupKind)
	return !isUsage && !catalog.IsProviderConfigUsage(ref.GroupKind)
}

// visit follows the references in an object, and returns it, unless that has been done already.
func (w *walk) visit(s step) object.Object {
	a := w.answers[s.ref.ID]
	switch controller := w.controllerOf(a.Body); {
	case w.composedByMember(a.Body):
		// Its XR may have dropped it, and then no longer lists it.
		s.role = member
	case s.from.Name != "" && controller.Complete() && controller.ID != s.from:
		// The XR lists it, but has failed to take it over from another.
		s.role = holder
	}
	if w.roles[s.ref.ID] >= s.role {
		return nil
	}
	w.roles[s.ref.ID] = s.role
	if a.Err != nil {
		w.ungot.addObject(s.ref, a.Err)
		w.unseen[s.ref.ID] = s.ref
	}
	if a.Body == nil {
		return nil
	}

	for owner := range a.Body.Objects("metadata", "ownerReferences") {
		w.follow(owner.Referent(s.ref.Namespace), neighbour)
	}
	if s.role >= holder {
		w.followEnds(a.Body)
	}
	if k := w.cluster.kinds[s.ref.GroupKind]; s.role == member && k != nil && k.isRoot() {
		w.followComposed(a.Body, k)
	}
	return a.Body
}

// composedByMember does not count all that a member controls: an XR's connection Secret has no key.
func (w *walk) composedByMember(body object.Object) bool {
	xr := w.controllerOf(body).ID
	return body.Annotation(object.AnnotationKey) != "" && w.cluster.isXR(xr.GroupKind) && w.roles[xr] == member &&
		w.answers[xr].Body.UID() == body.Controller().String("uid")
}

func (w *walk) controllerOf(body object.Object) object.Ref {
	return w.cluster.scoped(body.Controller().Referent(body.Ref().Namespace))
}

// followEnds follows a Usage or a ProviderConfigUsage to the resources that it is about.
func (w *walk) followEnds(body object.Object) {
	if u, is := readUsage(body); is {
		w.follow(u.By, holder)
		w.follow(u.Of, neighbour)
	}
	if ref := body.Ref(); catalog.IsProviderConfigUsage(ref.GroupKind) {
		w.follow(body.Object("resourceRef").Referent(ref.Namespace), holder)
	}
}

func (w *walk) followComposed(root object.Object, k *Kind) {
	if k.Claim {
		w.follow(BoundXR(root), member)
		return
	}
	for _, ref := range root.Composes() {
		w.pending = append(w.pending, step{ref: w.cluster.scoped(ref), role: member, from: root.Ref().ID})
	}
	w.follow(ClaimOf(root), neighbour)
	for kind, field := range map[string]string{"Composition": "compositionRef", "CompositionRevision": "compositionRevisionRef"} {
		name := cmp.Or(root.String("spec", "crossplane", field, "name"), root.String("spec", field, "name"))
		w.follow(object.NewRef(machineryGroup+"/v1", kind, "", name), neighbour)
	}
}

// BoundXR returns the XR of a claim. It is empty where there is none yet.
func BoundXR(claim object.Object) object.Ref { return claim.Object("spec", "resourceRef").Referent("") }

// ClaimOf returns the claim of an XR. It is empty where there is none.
func ClaimOf(xr object.Object) object.Ref { return xr.Object("spec", "claimRef").Referent("") }

// followUsages follows the Usages of some objects, and those by the members among them.
func (w *walk) followUsages(ctx context.Context, objects []object.Object) {
	var ids, configs []object.ID
	for _, body := range objects {
		id := body.Ref().ID
		if ids = append(ids, id); w.roles[id] == member {
			configs = append(configs, configsNamedBy(body)...)
		}
	}
	w.loadUsages(ctx, slices.Concat(ids, configs))
	for _, id := range ids {
		hash := usage.Hash(id)
		for _, ref := range w.usages.of[hash] {
			w.follow(ref, holder)
		}
		for _, ref := range w.usages.by[hash] {
			if w.roles[id] == member {
				w.follow(ref, holder)
			}
		}
	}
	// The function recognises another XR's ProviderConfig by the Usages that it has as a user.
	for _, id := range configs {
		for _, ref := range w.usages.by[usage.Hash(id)] {
			w.follow(ref, neighbour)
		}
	}
}

// configsNamedBy returns what a providerConfigRef may mean, without the group, which it does not give.
func configsNamedBy(body object.Object) []object.ID {
	if !catalog.IsManaged(body) {
		return nil
	}
	name := cmp.Or(body.String("spec", "providerConfigRef", "name"), "default")
	return []object.ID{
		{GroupKind: object.GroupKind{Kind: catalog.ProviderConfig}, Namespace: body.Ref().Namespace, Name: name},
		{GroupKind: object.GroupKind{Kind: catalog.ClusterProviderConfig}, Name: name},
	}
}

// followConfigUsers follows the records that keep each ProviderConfig among some objects from going.
func (w *walk) followConfigUsers(ctx context.Context, objects []object.Object) {
	byKind := map[*Kind]map[object.ID]bool{}
	for _, body := range objects {
		id := body.Ref().ID
		k := w.cluster.kinds[object.GroupKind{Group: id.Group, Kind: "ProviderConfigUsage"}]
		if !catalog.IsProviderConfig(id.GroupKind) || k == nil {
			continue
		}
		if byKind[k] == nil {
			byKind[k] = map[object.ID]bool{}
		}
		byKind[k][id] = true
	}
	for k, configs := range byKind {
		q := query{endpoint: w.cluster.endpoint(k, "", "", whole), options: metav1.ListOptions{LabelSelector: labelProviderConfig}}
		for id := range configs {
			if len(configs) == 1 {
				q.namespace, q.options.LabelSelector = id.Namespace, labelSelector(labelProviderConfig, id.Name)
			}
			if id.Namespace != "" && q.namespace == "" && !slices.Contains(q.orIn, id.Namespace) {
				q.orIn = append(q.orIn, id.Namespace)
			}
		}
		found := listAll(ctx, []query{q}, w.unlisted)
		remember(w.answers, found)
		for _, record := range found {
			ref, config := record.Ref(), record.Object("providerConfigRef")
			named := object.NewRef(ref.APIVersion, cmp.Or(config.String("kind"), catalog.ProviderConfig), ref.Namespace, config.String("name"))
			if configs[w.cluster.scoped(named).ID] {
				w.follow(ref, holder)
			}
		}
	}
}
