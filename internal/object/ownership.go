package object

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/value"
)

var errUnreadable = errors.New("metadata.managedFields does not fit the object")

func fieldSet(fieldsV1 Object) (*fieldpath.Set, error) {
	text, err := json.Marshal(fieldsV1.Struct().AsMap())
	if err != nil {
		return nil, err
	}
	set := &fieldpath.Set{}
	return set, set.FromJSON(bytes.NewReader(text))
}

// ownership is what one manager, and what each other, owns inside a value. A set is nil where it names no part.
type ownership struct {
	ours   *fieldpath.Set
	others []*fieldpath.Set
}

// parts yields each part that we own, with the ownership inside it. One that is both a member and a parent comes twice.
func (o ownership) parts() iter.Seq2[fieldpath.PathElement, ownership] {
	return func(yield func(fieldpath.PathElement, ownership) bool) {
		if o.ours == nil {
			return
		}
		for _, part := range slices.AppendSeq(slices.Collect(o.ours.Members.All()), o.ours.Children.All()) {
			var inside ownership
			inside.ours, _ = o.ours.Children.Get(part)
			for _, other := range o.others {
				if set, ok := other.Children.Get(part); ok {
					inside.others = append(inside.others, set)
				}
			}
			if !yield(part, inside) {
				return
			}
		}
	}
}

// of returns the part of a value that we own.
func (o ownership) of(v *structpb.Value) (*structpb.Value, error) {
	// With no part named, we own the whole value, unless others own parts of it: then it was applied empty.
	if o.ours == nil && len(o.others) == 0 {
		return v, nil
	}
	switch kind := v.GetKind().(type) {
	case *structpb.Value_StructValue:
		fields, err := o.ofMap(kind.StructValue.GetFields())
		return fields.Value(), err
	case *structpb.Value_ListValue:
		items, err := o.ofList(kind.ListValue.GetValues())
		return structpb.NewListValue(&structpb.ListValue{Values: items}), err
	}
	return v, nil
}

func (o ownership) ofMap(fields Object) (Object, error) {
	out := Object{}
	for part, inside := range o.parts() {
		if part.FieldName == nil {
			return nil, errUnreadable
		}
		key := *part.FieldName
		if fields[key] == nil || out[key] != nil {
			continue
		}
		var err error
		if out[key], err = inside.of(fields[key]); err != nil {
			return nil, err
		}
	}
	return out, nil
}

func (o ownership) ofList(items []*structpb.Value) ([]*structpb.Value, error) {
	kept := make([]*structpb.Value, len(items))
	for part, inside := range o.parts() {
		if part.Key == nil && part.Value == nil {
			return nil, errUnreadable
		}
		i := slices.IndexFunc(items, func(item *structpb.Value) bool { return names(part, item) })
		if i < 0 || kept[i] != nil {
			continue
		}
		var err error
		if kept[i], err = inside.of(items[i]); err != nil {
			return nil, err
		}
		if part.Key != nil && kept[i] != items[i] {
			// An item cannot be applied without its keys, which may have been defaulted.
			for _, key := range *part.Key {
				Of(kept[i])[key.Name] = Of(items[i])[key.Name]
			}
		}
	}
	return slices.DeleteFunc(kept, func(v *structpb.Value) bool { return v == nil }), nil
}

// names says whether a part of a list is this item, by its value or by its keys.
func names(part fieldpath.PathElement, item *structpb.Value) bool {
	is := func(want value.Value, v *structpb.Value) bool {
		return v != nil && value.Equals(want, value.NewValueInterface(v.AsInterface()))
	}
	if part.Value != nil {
		return is(*part.Value, item)
	}
	return !slices.ContainsFunc(*part.Key, func(key value.Field) bool { return !is(key.Value, Of(item)[key.Name]) })
}
