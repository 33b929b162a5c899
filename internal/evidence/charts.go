package evidence

import (
	"slices"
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

// service finds the chart that is named as a ProviderConfig's provider is, or is in the namespace of its address.
func (r *result) service(ix *index.Index, config *index.Subject) {
	add := func(f *object.Field, test func(*index.Subject) bool) {
		of := index.Where(ix.Charts, func(c *index.Subject) bool { return !c.Holder.Is(catalog.ProviderPackage) && test(c) })
		r.add(use{by: config.Alone(), of: of, need: Access, why: "the {of} runs the server that the {by} logs in to", field: f})
	}
	provider, _, _ := strings.Cut(strings.TrimPrefix(config.Group, "m."), ".")
	add(object.Root("apiVersion", nil), func(c *index.Subject) bool {
		return len(c.Install.Name) >= len(provider) && strings.ReplaceAll(c.Install.Name, "-", "") == provider
	})
	for _, f := range config.DesiredFields() {
		host, _, inCluster := strings.Cut(f.Text, ".svc")
		if namespace := host[strings.LastIndexByte(host, '.')+1:]; inCluster && !isSharedNamespace(namespace) {
			add(f, func(c *index.Subject) bool { return c.Namespace == namespace })
		}
	}
}

// zones finds the zones that a DNS controller writes to: those that it is told
// to, or else all. Where it runs elsewhere, an annotated resource needs its own zone.
func zones(ix *index.Index, in *installed) result {
	const why = "the zone cannot be deleted while it has the records that the DNS controller made"
	var r result
	all := ix.With(catalog.Zone)
	if len(all) == 0 {
		return r
	}
	for e, controllers := range in.running.all() {
		for i := 0; slices.Contains(e.Serves, catalog.DNS) && i < len(controllers); i++ {
			of := all
			if filters := domainFilters(controllers[i]); filters != nil {
				of = zonesOf(all, filters)
			}
			r.add(use{by: controllers[i].Alone(), of: of, need: Controller, why: why, path: "its domain filters"})
		}
	}
	for s := range r.users(ix) {
		for key, v := range s.Desired.Object("metadata", "annotations") {
			if slices.ContainsFunc(catalog.OfAnnotation(key), func(e *catalog.Entry) bool { return slices.Contains(e.Serves, catalog.DNS) }) {
				r.add(use{by: s.Alone(), of: zonesOf(all, strings.Split(v.GetStringValue(), ",")), need: Controller, why: why, path: s.Path("metadata.annotations")})
			}
		}
	}
	return r
}

func domainFilters(controller *index.Subject) []string {
	var filters []string
	for _, f := range controller.DesiredFields() {
		if _, domain, isFlag := strings.Cut(f.Text, "--domain-filter="); isFlag {
			filters = append(filters, domain)
		} else if f.Text != "" && words.ContainsAny(f.Key, "domainfilter", "zoneidfilter") {
			filters = append(filters, f.Text)
		}
	}
	return filters
}

// zonesOf returns the zones that hold some names, or lie under them.
func zonesOf(zones subjects, names []string) subjects {
	dotted := func(name string) string { return "." + strings.Trim(name, ". ") }
	return index.Where(zones, func(zone *index.Subject) bool {
		return slices.ContainsFunc(append(catalog.Texts(zone.Desired, zone.Known.KnownBy...), zone.ExternalName()), func(domain string) bool {
			return strings.Contains(domain, ".") && slices.ContainsFunc(names, func(name string) bool {
				return strings.HasSuffix(dotted(name), dotted(domain)) || strings.HasSuffix(dotted(domain), dotted(name))
			})
		})
	})
}
