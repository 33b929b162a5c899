package evidence

import (
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// charts finds what one installation needs of another, which no field shows,
// and the chart that runs what a ProviderConfig logs in to.
func charts(ix *index.Index, in *installed) result {
	var r result
	if len(in.all) == 0 {
		return r
	}
	for _, i := range in.all {
		for _, e := range i.entries {
			r.add(use{by: i.Alone(), of: in.nearest(i.Subject, in.defining.lists[e]), need: Controller, why: "the {of}'s chart holds this controller's CRDs", path: "the chart's name"})
			for _, required := range e.Required {
				r.add(use{by: i.Alone(), of: in.of(i.Subject, required), need: Controller, why: e.Title + " cannot work without " + required.Title, path: "the chart's name"})
			}
		}
		if i.Form == index.Chart && !ix.Stopped() {
			r.companions(ix, i.Subject)
		}
	}
	for _, config := range ix.OfKinds(func(gk object.GroupKind, _ *index.Type) bool { return catalog.IsProviderConfig(gk) }) {
		r.service(ix, config)
	}
	return r
}

// companions finds the charts that need one that holds CRDs or runs an
// operator: acme-crds and acme-operator are for acme, and for acme-cluster.
func (r *result) companions(ix *index.Index, of *index.Subject) {
	name := of.Install.Name
	base, isOperator := strings.CutSuffix(name, "-operator")
	crds := holdsCRDs(of)
	if !crds && !isOperator {
		return
	}
	base, _, _ = strings.Cut(base, "-crd")
	by := index.Where(ix.Charts, func(c *index.Subject) bool {
		switch own := c.Install.Name; {
		case c.Cluster != of.Cluster || own == name || holdsCRDs(c):
			return false
		case crds:
			return own == base || (c.Namespace == of.Namespace && !isSharedNamespace(c.Namespace))
		default:
			return c.Install.Entries == nil && strings.HasPrefix(own, base+"-") && words.EndsInAny(own, "cluster", "db", "instance", "tenant")
		}
	})
	r.add(use{by: by, of: of.Alone(), need: Controller, why: "the {of} is likely to define or serve this chart's custom resources", path: "the chart's name"})
}

// isSharedNamespace says whether the charts in a namespace have nothing to do with each other.
func isSharedNamespace(namespace string) bool {
	return namespace == "" || namespace == "default" || namespace == "kube-system"
}

// service finds the chart that is named as a ProviderConfig's provider is.
func (r *result) service(ix *index.Index, config *index.Subject) {
	provider, _, _ := strings.Cut(strings.TrimPrefix(config.Group, "m."), ".")
	of := index.Where(ix.Charts, func(c *index.Subject) bool { return strings.ReplaceAll(c.Install.Name, "-", "") == provider })
	r.add(use{by: config.Alone(), of: of, need: Access, why: "the {of} runs the server that the {by} logs in to", path: "apiVersion"})
}
