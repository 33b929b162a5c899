package live

import (
	"context"
	"strings"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// Sweep returns the metadata of all that any XR composes or once composed, in
// one namespace or everywhere. It asks for every kind, since an XR that is gone
// no longer says which it had.
func (c *Cluster) Sweep(ctx context.Context, namespace string) ([]object.Object, []Unread) {
	failed := failures{}
	for group, err := range c.undiscovered {
		// A metrics server is often down, and stores nothing.
		if !strings.HasSuffix(group, "metrics.k8s.io") {
			failed["the kinds of "+group] = err
		}
	}
	var queries []query
	for _, k := range c.kindsWhere(func(k *Kind) bool { return k.stored && k.Kind != "Event" && (k.Namespaced || namespace == "") }) {
		q := query{endpoint: c.endpoint(k, "", namespace, metadataOnly), keep: composed}
		// Crossplane takes the label off what an XR drops. Finding that takes a
		// list of the whole kind, which is too much for Pods and their like.
		if catalog.IsBuiltIn(k.Group) {
			q.options.LabelSelector = object.LabelComposite
		}
		queries = append(queries, q)
	}
	found := listAll(ctx, queries, failed)
	return found, failed.unread("list")
}

func composed(meta metav1.Object) bool {
	return meta.GetLabels()[object.LabelComposite] != "" || meta.GetAnnotations()[object.AnnotationKey] != ""
}

// A query is one list.
type query struct {
	endpoint

	options metav1.ListOptions
	keep    func(metav1.Object) bool
	// orIn are the namespaces to ask one by one, where the user may not list across all.
	orIn []string
}

// listAll returns what some lists find, and records those that fail.
func listAll(ctx context.Context, queries []query, failed failures) []object.Object {
	type response struct {
		query

		found []object.Object
		err   error
	}
	var (
		all      []object.Object
		narrower []query
	)
	for _, r := range inParallel(queries, func(q query) response {
		found, err := q.list(ctx, q.options, q.keep)
		return response{q, found, err}
	}) {
		all = append(all, r.found...)
		// A list is not found where its kind has just been removed.
		if r.err == nil || kerrors.IsNotFound(r.err) {
			continue
		}
		failed[r.String()] = r.err
		if r.kind.Namespaced && kerrors.IsForbidden(r.err) {
			narrower = append(narrower, r.narrower()...)
		}
	}
	if len(narrower) > 0 {
		all = append(all, listAll(ctx, narrower, failed)...)
	}
	return all
}

func (q query) narrower() []query {
	queries := make([]query, len(q.orIn))
	for i, namespace := range q.orIn {
		queries[i] = q
		queries[i].namespace, queries[i].orIn = namespace, nil
	}
	return queries
}

// String says what the query lists.
func (q query) String() string {
	switch {
	case q.namespace != "":
		return q.kind.String() + " in " + q.namespace
	case q.kind.Namespaced:
		return q.kind.String() + " across namespaces"
	}
	return q.kind.String()
}
