package evidence

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// owners says which resource a value belongs to.
type owners struct {
	ix *index.Index
	// ids has the values that identify a resource wherever they stand.
	ids identifiers
	// byName has the names that do so only in a field that names its kind.
	byName map[string]subjects

	details identifiers
	flatten object.Flattener
}

// identifiers maps each value to the subjects that it identifies most surely.
type identifiers map[string]index.Best[*index.Subject]

// How surely a value identifies a subject.
const (
	asOutput = iota + 1
	inStatus
	asID
)

func (c identifiers) add(value string, s *index.Subject, strength int) {
	owners := c[value]
	if last := len(owners.Items) - 1; last < 0 || owners.Items[last] != s || strength > owners.Score {
		owners.Offer(s, strength)
		c[value] = owners
	}
}

// within returns the sole owners of a text, or of the values inside it.
func (c identifiers) within(text string) subjects {
	if len(c) == 0 {
		return nil
	}
	return c.collect(nil, text, 0)
}

// A text is cut into ever smaller pieces, so that an ARN in a policy, or a host in a URL, is found whole.
func separators(level int) string {
	return [...]string{" \t\r\n\"'`,;=?&*()[]{}<>|\\", ":/", "@", ""}[level]
}

func (c identifiers) collect(found subjects, text string, level int) subjects {
	if len(text) < words.MinDistinctive {
		return found
	}
	if owners, ok := c.ofPath(text); ok {
		if len(owners.Items) == 1 {
			found = append(found, owners.Items[0])
		}
		return found
	}
	for ; separators(level) != ""; level++ {
		if !strings.ContainsAny(text, separators(level)) {
			continue
		}
		for text != "" {
			end := strings.IndexAny(text, separators(level))
			if end < 0 {
				return c.collect(found, text, level+1)
			}
			found, text = c.collect(found, text[:end], level+1), text[end+1:]
		}
		break
	}
	return found
}

// ofPath returns the owners of a value or, for a path, of its longest beginning that has any.
func (c identifiers) ofPath(value string) (index.Best[*index.Subject], bool) {
	const longestPath = 512
	owners, ok := c[value]
	end := strings.LastIndexByte(value, '/')
	if end < 0 || len(value) > longestPath || strings.ContainsAny(value, separators(0)) {
		return owners, ok
	}
	for ; !ok && end >= words.MinDistinctive; end = strings.LastIndexByte(value[:end], '/') {
		owners, ok = c[value[:end]]
	}
	return owners, ok
}

func newOwners(ix *index.Index) *owners {
	o := &owners{ix: ix, ids: identifiers{}, byName: map[string]subjects{}}
	for _, s := range ix.Subjects {
		switch {
		case ix.Stopped():
			return o
		case s.External():
			o.addNames(s)
			o.addIDs(s)
		case !s.Managed && !s.BuiltIn:
			// An XR, or another operator's resource, has its outputs anywhere in its status.
			for _, f := range o.statusFields(s.Reported().Object("status")) {
				if s.Form == index.Bare || words.EndsInAny(f.Key, "arn", "id") {
					o.add(s, f.Text, asOutput)
				}
			}
		}
	}
	return o
}

func (o *owners) addNames(s *index.Subject) {
	names := []string{s.ExternalName(), s.Observed.String("status", "atProvider", "id")}
	for _, f := range s.DesiredFields() {
		if f.Map == nil && namesItself(o.ix, s, f) {
			names = append(names, f.Text)
		}
	}
	names = append(slices.DeleteFunc(names, func(name string) bool { return o.borrows(s, name) }), catalog.Texts(s.Desired, s.Known.KnownBy...)...)
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if name != "" {
			o.byName[name] = append(o.byName[name], s)
		}
	}
}

func (o *owners) addIDs(s *index.Subject) {
	status := s.Observed.Object("status", "atProvider")
	for _, id := range []string{s.ExternalName(), status.String("id"), status.String("arn")} {
		o.add(s, id, asID)
	}
	for _, f := range o.statusFields(status) {
		// A status also repeats the ids of what the resource uses, so the field's name must say whose the value is.
		ownKind := len(f.Key) >= len(s.Kind) && strings.EqualFold(f.Key[:len(s.Kind)], s.Kind)
		if f.Text != "" && (ownKind || f.Parent.Key == "outputs" || words.Identifies(f.Key)) {
			o.add(s, f.Text, inStatus)
		}
	}
}

func (o *owners) statusFields(status object.Object) []*object.Field {
	if status == nil {
		return nil
	}
	fields, _ := o.flatten.Flatten(object.Root("", status), func(key string) bool { return key != "conditions" && key != "tags" && key != "tagsAll" })
	return fields
}

func (o *owners) add(s *index.Subject, value string, strength int) {
	if words.IsDistinctive(value) && !o.borrows(s, value) {
		o.ids.add(strings.TrimSuffix(value, "/"), s, strength)
	}
}

// borrows says whether a value is one that the resource was given to name
// another, as an association's id is often its subnet's.
func (o *owners) borrows(s *index.Subject, value string) bool {
	return slices.ContainsFunc(s.Fields, func(f *object.Field) bool {
		return f.Text == value && words.IsDistinctive(value) && (!s.Managed || mayRefer(o.ix, s, f))
	})
}

// connectionDetails returns the owners of the values in connection details.
func (o *owners) connectionDetails() identifiers {
	if o.details != nil {
		return o.details
	}
	o.details = identifiers{}
	for _, s := range o.ix.Subjects {
		if s.Form != index.Bare || catalog.IsData(s.GroupKind) {
			continue
		}
		for _, detail := range s.Resource.ConnectionDetails {
			if value := string(detail); words.IsDistinctive(value) || words.IsPasswordLike(value) {
				o.details.add(strings.TrimSuffix(value, "/"), s, asID)
			}
		}
	}
	return o.details
}
