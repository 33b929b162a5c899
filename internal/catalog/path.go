package catalog

import (
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Path leads to fields, through every item of each list on the way. A key
// with dots stands in brackets: "metadata.labels[strimzi.io/cluster]".
type Path []string //nolint:recvcheck // Only unmarshalling changes it.

// UnmarshalText reads a path.
func (p *Path) UnmarshalText(text []byte) error {
	for rest := string(text); rest != "" || len(*p) == 0; {
		var key string
		if inner, ok := strings.CutPrefix(rest, "["); ok {
			if key, rest, ok = strings.Cut(inner, "]"); !ok {
				key = ""
			}
		} else if end := strings.IndexAny(rest, ".["); end >= 0 {
			key, rest = rest[:end], rest[end:]
		} else {
			key, rest = rest, ""
		}
		if key == "" || strings.ContainsAny(key, "*{} ") {
			return errors.Errorf("%q is not a path such as spec.ref or metadata.labels[example.org/name]", text)
		}
		*p, rest = append(*p, key), strings.TrimPrefix(rest, ".")
	}
	return nil
}

func (p Path) String() string { return strings.Join(p, ".") }

// In returns the values that the path leads to. An empty path leads to none.
func (p Path) In(o object.Object) []*structpb.Value {
	if len(p) == 0 {
		return nil
	}
	return p[1:].collect(nil, o[p[0]])
}

// Whole returns the values that the path leads to, without taking the last one's list apart.
func (p Path) Whole(o object.Object) []*structpb.Value {
	if len(p) == 0 || o[p[0]] == nil {
		return nil
	}
	if len(p) == 1 {
		return []*structpb.Value{o[p[0]]}
	}
	var found []*structpb.Value
	for _, parent := range p[:len(p)-1].In(o) {
		if v := object.Of(parent)[p[len(p)-1]]; v != nil {
			found = append(found, v)
		}
	}
	return found
}

func (p Path) collect(found []*structpb.Value, v *structpb.Value) []*structpb.Value {
	switch {
	case v == nil:
		return found
	case v.GetListValue() != nil:
		for _, item := range v.GetListValue().GetValues() {
			found = p.collect(found, item)
		}
		return found
	case len(p) == 0:
		return append(found, v)
	}
	return p[1:].collect(found, object.Of(v)[p[0]])
}

// Texts returns the strings that some paths lead to.
func Texts(o object.Object, paths ...Path) []string {
	var texts []string
	for _, p := range paths {
		for _, v := range p.In(o) {
			if text := v.GetStringValue(); text != "" {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// IsSet says whether the path leads to anything but false, null or an empty string.
func (p Path) IsSet(o object.Object) bool {
	return slices.ContainsFunc(p.In(o), func(v *structpb.Value) bool {
		return v.GetBoolValue() || v.GetStringValue() != "" || v.GetStructValue() != nil || v.GetNumberValue() != 0
	})
}

// A Template is text with paths in braces. The first of several paths that is
// set counts: "{spec.target.name|metadata.name}-tls".
type Template []templatePart //nolint:recvcheck // Only unmarshalling changes it.

type templatePart struct {
	text  string
	paths []Path
}

// UnmarshalText reads a template.
func (t *Template) UnmarshalText(text []byte) error {
	for rest := string(text); rest != ""; {
		before, after, open := strings.Cut(rest, "{")
		inner, after, closed := strings.Cut(after, "}")
		if open != closed || strings.Contains(before, "}") {
			return errors.Errorf("%q has a stray brace", text)
		}
		part := templatePart{text: before}
		for source := range strings.SplitSeq(inner, "|") {
			if !open {
				break
			}
			var p Path
			if err := p.UnmarshalText([]byte(source)); err != nil {
				return err
			}
			part.paths = append(part.paths, p)
		}
		*t, rest = append(*t, part), after
	}
	return nil
}

// Fill returns the template's text for an object, or nothing where a part is
// not set. The name stands for metadata.name, which may not be written yet.
func (t Template) Fill(o object.Object, name string) string {
	var filled strings.Builder
	for _, part := range t {
		value, ok := part.value(o, name)
		if !ok {
			return ""
		}
		filled.WriteString(part.text)
		filled.WriteString(value)
	}
	return filled.String()
}

func (part templatePart) value(o object.Object, name string) (string, bool) {
	for _, p := range part.paths {
		if name != "" && slices.Equal(p, Path{"metadata", "name"}) {
			return name, true
		}
		if texts := Texts(o, p); len(texts) > 0 {
			return texts[0], true
		}
	}
	return "", len(part.paths) == 0
}
