package load

import (
	"slices"
	"strings"
	"unicode"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// Unopened returns the XRs that an XR composes, and whose own resources the input does not show.
// A render goes only one level deep.
func (s *Subject) Unopened(x *snapshot.XR) []*snapshot.Item {
	return slices.DeleteFunc(slices.Clone(x.Resources), func(it *snapshot.Item) bool {
		lists := it.Body.Get("spec", "resourceRefs") != nil || it.Body.Get("spec", "crossplane", "resourceRefs") != nil
		return it.Live() || lists || !s.isXR(it)
	})
}

// isXR goes by a definition where the input has one. A rendered XR has no mark of its own, so the rest is convention.
func (s *Subject) isXR(it *snapshot.Item) bool {
	for _, all := range []Pipelines{s.given, s.found} {
		if is, defined := all.composite[it.GroupKind]; defined {
			return is
		}
	}
	spec := it.Body.Object("spec")
	switch {
	case spec["crossplane"] != nil, spec["compositionRef"] != nil, spec["compositionSelector"] != nil:
		return true
	case !it.MayBeXR():
		return false
	}
	// XNetwork, but not XMLSchema. An XR's siblings are in its API group, or in one beside it: aws.platform.example.org and gitops.platform.example.org.
	prefixed := len(it.Kind) > 2 && it.Kind[0] == 'X' && unicode.IsUpper(rune(it.Kind[1])) && !strings.HasPrefix(it.Kind, "XML")
	return prefixed || (it.XR.Group != "" && domain(it.Group) == domain(it.XR.Group))
}

// domain returns the last two labels of an API group.
func domain(group string) string {
	labels := strings.Split(group, ".")
	return strings.Join(labels[max(len(labels)-2, 0):], ".")
}

// defined returns the kind that a CRD or an XRD defines.
func defined(definition object.Object) object.GroupKind {
	return object.GroupKind{Group: definition.String("spec", "group"), Kind: definition.String("spec", "names", "kind")}
}
