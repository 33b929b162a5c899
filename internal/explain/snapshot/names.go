package snapshot

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// Keys hands out a distinct key for each resource of an XR.
type Keys map[string]bool

// Take returns the wanted key, or else KIND/NAME. Where that is taken, it adds the resource's identity after a colon.
func (k Keys) Take(wanted string, id object.ID) string {
	key := cmp.Or(wanted, id.Kind+"/"+id.Name)
	for _, part := range []string{":" + strings.TrimSuffix(id.Kind+"."+id.Group, "."), "/" + Path(id.Namespace, id.Name)} {
		if k[key] {
			key += part
		}
	}
	k[key] = true
	return key
}

// Path returns NAMESPACE/NAME, or NAME where there is no namespace.
func Path(namespace, name string) string {
	if namespace == "" {
		return name
	}
	return namespace + "/" + name
}

// Matches says whether a name that a user typed means an object: [KIND[.GROUP]/][NAMESPACE/]NAME, in any case.
func Matches(typed string, id object.ID) bool {
	for _, kind := range []string{"", id.Kind + "/", id.Kind + "." + id.Group + "/"} {
		if strings.EqualFold(typed, kind+id.Name) || strings.EqualFold(typed, kind+Path(id.Namespace, id.Name)) {
			return true
		}
	}
	return false
}

// Select returns the XRs that a name means, and those that are, or were, nested in them.
func (s *Snapshot) Select(typed string) []*XR {
	// These labels outlast the XRs between a resource and its root.
	labelledSo := func(it *Item) bool {
		root := object.ID{Namespace: it.Namespace, Name: it.Body.Label(object.LabelComposite)}
		claim := object.ID{Namespace: it.Body.Label(object.LabelClaimNamespace), Name: it.Body.Label(object.LabelClaimName)}
		return Matches(typed, root) || Matches(typed, claim)
	}
	var selected []*XR
	chosen := map[*XR]bool{}
	for _, x := range s.XRs {
		if chosen[x.Parent()] || Matches(typed, x.ID) || slices.ContainsFunc(x.Resources, labelledSo) {
			chosen[x] = true
			selected = append(selected, x)
		}
	}
	return selected
}

// Around splits a text at the names of the XR, its root and its claim. What is left is the same for every XR of a Composition.
func (x *XR) Around(text string) []string {
	return Around(text, x.Name, x.Body().Label(object.LabelComposite), x.Body().Label(object.LabelClaimName))
}

// Around splits a text wherever it has one of some names as a whole word.
func Around(text string, names ...string) []string {
	inWord := func(i int) bool {
		return i >= 0 && i < len(text) && (unicode.IsLetter(rune(text[i])) || unicode.IsDigit(rune(text[i])))
	}
	var parts []string
	start := 0
	for i := range len(text) {
		for _, name := range names {
			if i >= start && name != "" && !inWord(i-1) && strings.HasPrefix(text[i:], name) && !inWord(i+len(name)) {
				parts, start = append(parts, text[start:i]), i+len(name)
			}
		}
	}
	return append(parts, text[start:])
}
