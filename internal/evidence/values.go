package evidence

import (
	"encoding/base64"
	"iter"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// values finds plain ids, ARNs and names that one sibling owns. It reads only
// what authors wrote, since providers copy the ids of a resource's users into it.
func values(ix *index.Index) result {
	var r result
	o := newOwners(ix)
	for s := range r.users(ix) {
		if s.IsCore(catalog.Secret) {
			r.carried(s, o)
			continue
		}
		// An Argo CD Application, say, may have a cluster's address in place of a kubeconfig.
		connects := catalog.IsProviderConfig(s.GroupKind) || (s.Known.Installs != nil && s.Known.Installs.Destination != nil)
		for _, fields := range [][]*object.Field{s.DesiredFields(), o.annotationsOf(s)} {
			for _, f := range fields {
				if found := o.of(s, f); len(found) > 0 && mayRefer(ix, s, f) {
					r.add(use{by: s.Alone(), of: found, need: Reference, why: "the {by} has the id or the name of the {of}", field: f, connects: connects})
				}
			}
		}
	}
	return r
}

// of returns the owners of the values in a field.
func (o *owners) of(s *index.Subject, f *object.Field) subjects {
	if f.Text == "" {
		return nil
	}
	found := o.ids.within(f.Text)
	if candidates := o.byName[f.Text]; len(candidates) > 0 {
		found = append(found, o.named(s, o.ix.Words.Stem(f), candidates)...)
	}
	// A path gives a name and its kind, as in "role/deployer". That serves until the real id is known.
	if end := strings.LastIndexByte(f.Text, '/'); len(found) == 0 && end > 0 && len(o.byName[f.Text[end+1:]]) > 0 && words.IsDistinctive(f.Text) {
		noun := f.Text[strings.LastIndexAny(f.Text[:end], "/:")+1 : end]
		found = slices.DeleteFunc(o.named(s, o.ix.Words.Kind(noun), o.byName[f.Text[end+1:]]), hasPathID)
	}
	return found
}

func hasPathID(s *index.Subject) bool {
	status := s.Observed.Object("status", "atProvider")
	return status.String("arn") != "" || strings.Contains(status.String("id"), "/")
}

func (o *owners) annotationsOf(s *index.Subject) []*object.Field {
	annotations := s.Desired.Object("metadata", "annotations")
	if s.Managed || annotations == nil {
		return nil
	}
	fields, _ := o.flatten.Flatten(object.Root(s.Path("metadata.annotations"), annotations), func(key string) bool { return !strings.Contains(key, "crossplane.io/") })
	return fields
}

// mayRefer says whether a field's value can refer to another resource.
func mayRefer(ix *index.Index, s *index.Subject, f *object.Field) bool {
	if s.Managed && (!f.Under(words.IsParameters) || namesItself(ix, s, f)) {
		return false
	}
	return !f.Under(func(key string) bool {
		return words.IsFreeText(key) || words.IsReferenceKey(key) || strings.HasSuffix(key, "Selector")
	})
}

// namesItself says whether a field holds the resource's own name, as name, identifier or bucketName on a Bucket does.
func namesItself(ix *index.Index, s *index.Subject, f *object.Field) bool {
	if !words.IsParameters(f.Parent.Key) || words.IsReferenceKey(f.Key) {
		return false
	}
	kind := ix.Words.Kind(s.Kind).String()
	return f.Key == "name" || f.Key == "identifier" || f.Key == "path" || (len(f.Key) > len(kind) && ix.Words.Stem(f).String() == kind)
}

// named returns the one candidate whose kind the field names. A plain name
// alone proves nothing: many resources are called "main".
func (o *owners) named(s *index.Subject, stem words.Phrase, candidates subjects) subjects {
	// Two resources of a kind may well share a name.
	namesake := slices.Contains(candidates, s)
	var best index.Best[*index.Subject]
	for _, c := range candidates {
		switch {
		case c.Resource == s.Resource, namesake && c.GroupKind == s.GroupKind:
		case c.Family == s.Family, !s.Managed && stem.EndsWith(o.ix.Words.Kind(c.Kind)):
			best.Offer(c, match(o.ix, stem, s, c))
		}
	}
	if found := index.PreferStaying(s, best.Items); len(found) == 1 {
		return found
	}
	return nil
}

// carried finds the siblings whose connection details or addresses a composed Secret holds.
func (r *result) carried(secret *index.Subject, o *owners) {
	for key, text := range entriesOf(secret) {
		found := o.connectionDetails().within(text)
		if len(found) == 0 {
			found = o.ids.within(text)
		}
		r.add(use{by: secret.Alone(), of: found, need: Reference, why: "the Secret holds an address or a credential of the {of}", path: key})
	}
}

// entriesOf yields each of a Secret's values, under "data" or "stringData". An
// entry's own key may be as secret as its value, so it is left out.
func entriesOf(secret *index.Subject) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, key := range []string{"data", "stringData"} {
			for _, v := range secret.Desired.Object(key) {
				text := v.GetStringValue()
				if key == "data" {
					text = decoded(text)
				}
				if !yield(key, text) {
					return
				}
			}
		}
	}
}

func decoded(text string) string {
	plain, _ := base64.StdEncoding.DecodeString(text)
	return string(plain)
}
