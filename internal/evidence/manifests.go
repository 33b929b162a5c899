package evidence

import (
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// manifests orders what is applied to one cluster: contents before their
// Namespace, custom resources before their CRD, and a manifest before what it names.
func manifests(ix *index.Index) result {
	var r result
	for s := range r.users(ix) {
		if s.Form == index.Bare {
			continue
		}
		for _, f := range s.Fields {
			r.add(naming(s, f, namedBy(ix, s, f)))
		}
	}
	r.namespaces(ix)
	r.definitions(ix)
	return r
}

func (r *result) namespaces(ix *index.Index) {
	for s := range ix.Users() {
		if !ix.HasName(s.Namespace) {
			continue
		}
		found := ix.Named(s, "", s.Namespace, func(c *index.Subject) bool { return c.IsCore("Namespace") && c.Cluster == s.Cluster })
		switch {
		case len(found) == 0:
		// Pods that others have put in the Namespace may keep a claim until the Namespace goes.
		case s.Is(catalog.HeldByPods):
		case catalog.Remade(s.ID):
			r.order(found[0], s, "Kubernetes, which makes it again until its Namespace goes", true)
		default:
			u := use{by: s.Alone(), of: found, need: Host, why: "the {by} is in the Namespace, whose deletion keeps no order", path: s.Path("metadata.namespace")}
			if s.Form == index.Chart {
				u.path = "the chart's namespace"
			}
			r.add(u)
		}
	}
}

// An api is a kind on one cluster.
type api struct {
	object.GroupKind

	cluster index.Cluster
}

// definitions finds each custom resource's CRD or XRD. One that does not spell its kind out is known by its plural.
func (r *result) definitions(ix *index.Index) {
	var defining, users grouped[api, *index.Subject]
	for _, d := range ix.With(catalog.Definition) {
		spec := d.Desired.Object("spec")
		for _, kind := range []string{spec.String("names", "kind"), spec.String("claimNames", "kind")} {
			defining.add(api{object.GroupKind{Group: spec.String("group"), Kind: kind}, d.Cluster}, d)
		}
	}
	if len(defining.keys) == 0 {
		return
	}
	for s := range ix.Users() {
		if !s.BuiltIn {
			users.add(api{s.GroupKind, s.Cluster}, s)
		}
	}
	for a, by := range users.all() {
		of := defining.lists[a]
		if of == nil {
			of = ix.Named(by[0], "", plural(a.GroupKind)+"."+a.Group, func(c *index.Subject) bool { return c.Is(catalog.Definition) && c.Cluster == a.cluster })
		}
		// provider-kubernetes cannot tell that a manifest is gone once its kind is no longer served.
		r.add(use{by: by, of: of, need: Controller, why: "the {of} defines the kind {by}", path: "kind", keep: forWrapper})
	}
}

func plural(gk object.GroupKind) string {
	resource, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Group: gk.Group, Kind: gk.Kind})
	return resource.Resource
}
