package evidence

import (
	"regexp"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
)

// principal matches a service account as AWS's trust policies, Azure's federated credentials and Google's members spell it.
var principal = regexp.MustCompile(`(?:system:serviceaccount:|\.svc\.id\.goog\[|/subject/ns/)([a-z0-9-]+)(?:/sa/|[:/])([a-z0-9.-]+)`)

// identities finds what gives a workload's or a chart's service account an identity in a cloud.
func identities(ix *index.Index, a *accounts, l *links, h *hosts) result {
	var r result
	for s := range r.users(ix) {
		if s.BuiltIn || s.Wrapper {
			continue
		}
		for _, account := range admittedBy(s) {
			of := append(index.Where(l.uses(s), func(c *index.Subject) bool { return c.Is(catalog.Identity) && !s.Is(catalog.Identity) }), s)
			by := a.runAs(account)
			if s.External() {
				by = h.sharing(s, by)
			}
			r.add(use{by: by, of: of, need: Access, why: "the {of} gives the {by}'s service account its cloud identity", path: "its service account"})
		}
	}
	return r
}

func admittedBy(s *index.Subject) []index.Name {
	var names []index.Name
	for i := range s.Known.Admits {
		for _, m := range s.Known.Admits[i].In(s.ID, s.Desired) {
			names = append(names, index.Name{Namespace: m.Namespace, Name: m.Name})
		}
	}
	if !s.Is(catalog.Identity | catalog.Grant) {
		return names
	}
	for _, f := range s.DesiredFields() {
		if strings.ContainsAny(f.Text, ":") {
			for _, m := range principal.FindAllStringSubmatch(f.Text, -1) {
				names = append(names, index.Name{Namespace: m[1], Name: m[2]})
			}
		}
	}
	return distinct(names)
}
