package evidence

import (
	"regexp"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// serviceAddress matches the name of a Service inside its cluster: name.namespace.svc.
var serviceAddress = regexp.MustCompile(`([a-z0-9-]+)\.([a-z0-9-]+)\.svc\b`)

// addresses finds what answers at the in-cluster addresses that a resource has: a
// composed Service, or else the custom resource or the chart that makes one.
func addresses(ix *index.Index) result {
	var r result
	makers := newMakers(ix)
	add := func(s *index.Subject, text string, f *object.Field) {
		if !strings.Contains(text, ".svc") {
			return
		}
		for _, m := range serviceAddress.FindAllStringSubmatch(text, -1) {
			r.add(use{by: s.Alone(), of: makers.ofService(s, index.Name{Namespace: m[2], Name: m[1]}), need: Access, why: "the {by} has the address of what the {of} runs", field: f, guess: true})
		}
	}
	for s := range r.users(ix) {
		if s.IsCore(catalog.Secret) {
			for key, text := range entriesOf(s) {
				add(s, text, object.Root(key, nil))
			}
		}
		for _, f := range s.DesiredFields() {
			// A certificate is for an address, and never calls it.
			if f.Key != "dnsNames" && f.Key != "commonName" {
				add(s, f.Text, f)
			}
		}
	}
	return r
}
