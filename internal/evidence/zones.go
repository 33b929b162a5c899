package evidence

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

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
