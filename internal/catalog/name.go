package catalog

import (
	"cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Mention is a name that an object spells.
type Mention struct {
	Namespace, Name string
	// Kind is set where the field gives one.
	Kind string
}

// In returns the names that an object spells in this way.
func (n *Name) In(id object.ID, body object.Object) []Mention {
	if body == nil || (n.If != nil && !n.If.IsSet(body)) {
		return nil
	}
	namespace := cmp.Or(n.Namespace.Fill(body, id.Name), id.Namespace)
	if name := n.Template.Fill(body, id.Name); name != "" {
		return []Mention{{Namespace: namespace, Name: name}}
	}
	var found []Mention
	for _, v := range n.Field.In(body) {
		ref := object.Of(v)
		if name := cmp.Or(v.GetStringValue(), ref.String("name")); name != "" {
			found = append(found, Mention{cmp.Or(ref.String("namespace"), namespace), name, ref.String("kind")})
		}
	}
	return found
}

// SecretsWritten returns the Secrets that an object's controller makes for it.
func SecretsWritten(id object.ID, body object.Object) []Mention {
	var found []Mention
	for _, n := range KindOf(id.GroupKind).Writes {
		found = append(found, n.In(id, body)...)
	}
	return found
}
