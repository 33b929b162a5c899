package evidence

import (
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// manifests orders what is applied to one cluster: contents before their
// Namespace, custom resources before their CRD, and a manifest before what it names.
func manifests(s *scene) {
	definitions := s.definitions()
	for t := range s.each() {
		at := "spec.forProvider."
		switch t.form {
		case bare:
			at = "metadata."
		case manifest:
			at += "manifest.metadata."
		case chart, relay:
		}
		if t.Namespace != "" {
			s.addAll(t, s.named(t, "", t.Namespace, func(c *thing) bool { return isNamespace(c) && c.cluster == t.cluster }), object.Root(at+"namespace", nil))
		}
		for _, crd := range definitions[definition{t.cluster, t.GroupKind}] {
			s.add(t.resource, crd.resource, "kind")
		}
		if t.form != bare {
			for _, f := range t.fields {
				s.addAll(t, s.namedBy(t, f), f)
			}
		}
	}
}

func isNamespace(t *thing) bool { return t.Kind == "Namespace" && t.Group == "" }

type definition struct {
	cluster cluster
	defines object.GroupKind
}

// definitions returns the CRDs, by what they define. One that does not spell its kind out is known by its plural.
func (s *scene) definitions() map[definition][]*thing {
	definitions := map[definition][]*thing{}
	byName := map[string][]*thing{}
	for _, t := range s.things {
		if kinds.IsCRD(t.GroupKind) {
			byName[t.Name] = append(byName[t.Name], t)
			if gk := (object.GroupKind{Group: t.written.String("spec", "group"), Kind: t.written.String("spec", "names", "kind")}); gk.Kind != "" {
				definitions[definition{t.cluster, gk}] = append(definitions[definition{t.cluster, gk}], t)
			}
		}
	}
	for _, t := range s.things {
		d := definition{t.cluster, t.GroupKind}
		if _, known := definitions[d]; known || len(byName) == 0 {
			continue
		}
		definitions[d] = nil
		plural, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Group: t.Group, Kind: t.Kind})
		for _, crd := range byName[plural.GroupResource().String()] {
			if crd.cluster == t.cluster {
				definitions[d] = append(definitions[d], crd)
			}
		}
	}
	return definitions
}
