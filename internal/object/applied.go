package object

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
)

const composedManagerPrefix = "apiextensions.crossplane.io/composed"

var errUnreadable = errors.New("metadata.managedFields does not fit the object")

// AppliedBy returns exactly the fields that an XR last applied to an observed
// object, so that applying the result changes nothing.
func (o Object) AppliedBy(xr ID) (Object, error) {
	entry, err := o.managedBy(xr)
	if err != nil {
		return nil, err
	}
	var others []Object
	for e := range o.Objects("metadata", "managedFields") {
		if e["fieldsV1"] != entry["fieldsV1"] {
			others = append(others, e.Object("fieldsV1"))
		}
	}
	applied, err := ownedFields(o, entry.Object("fieldsV1"), others)
	if err != nil {
		return nil, err
	}

	// The type and name are never listed as owned.
	applied["apiVersion"], applied["kind"] = o["apiVersion"], o["kind"]
	meta := Object{}
	maps.Copy(meta, applied.Object("metadata"))
	for _, key := range []string{"name", "namespace"} {
		if v := o.Get("metadata", key); v != nil {
			meta[key] = v
		}
	}
	// It may be gone by the time this is applied. With its UID, that is a conflict and not a new object.
	if o.Terminating() && o.UID() != "" {
		meta["uid"] = o.Get("metadata", "uid")
	}
	// Crossplane adds its own controller reference, and refuses a stale one.
	owners := slices.DeleteFunc(slices.Clone(meta.List("ownerReferences")), func(v *structpb.Value) bool { return Of(v).Bool("controller") })
	delete(meta, "ownerReferences")
	if len(owners) > 0 {
		meta["ownerReferences"] = structpb.NewListValue(&structpb.ListValue{Values: owners})
	}
	applied["metadata"] = meta.Value()
	return applied, nil
}

// managedBy finds the XR's entry in managedFields: the one with the XR's own
// hash, or else the only one that any XR wrote.
func (o Object) managedBy(xr ID) (Object, error) {
	manager := fmt.Sprintf("%s/%x", composedManagerPrefix, sha256.Sum256([]byte(xr.Name+xr.Kind+"."+xr.Group)))
	var entries []Object
	for e := range o.Objects("metadata", "managedFields") {
		if e.String("operation") != "Apply" || e.String("subresource") != "" || !strings.HasPrefix(e.String("manager"), composedManagerPrefix) {
			continue
		}
		if e.String("manager") == manager {
			entries = []Object{e}
			break
		}
		entries = append(entries, e)
	}
	if len(entries) != 1 || len(entries[0].Object("fieldsV1")) == 0 {
		return nil, errors.New("metadata.managedFields does not say which fields the XR owns")
	}
	if v := entries[0].String("apiVersion"); v != "" && v != o.String("apiVersion") {
		return nil, errors.New("metadata.managedFields describes another API version")
	}
	return entries[0], nil
}

// owned returns the part of v that a field set owns.
func owned(v *structpb.Value, set Object, others []Object) (*structpb.Value, error) {
	// An empty set owns the whole value, unless other managers own parts of it:
	// then it was applied empty.
	if !hasMembers(set) && !slices.ContainsFunc(others, hasMembers) {
		return v, nil
	}
	switch kind := v.GetKind().(type) {
	case *structpb.Value_StructValue:
		fields, err := ownedFields(kind.StructValue.GetFields(), set, others)
		return fields.Value(), err
	case *structpb.Value_ListValue:
		items, err := ownedItems(kind.ListValue.GetValues(), set, others)
		return structpb.NewListValue(&structpb.ListValue{Values: items}), err
	}
	return v, nil
}

func ownedFields(o, set Object, others []Object) (Object, error) {
	out := make(Object, len(set))
	for member, sub := range set {
		if member == "." {
			continue
		}
		key, ok := strings.CutPrefix(member, "f:")
		if !ok {
			return nil, errUnreadable
		}
		if o[key] == nil {
			continue
		}
		v, err := owned(o[key], Of(sub), membersAt(others, member))
		if err != nil {
			return nil, err
		}
		out[key] = v
	}
	return out, nil
}

func ownedItems(items []*structpb.Value, set Object, others []Object) ([]*structpb.Value, error) {
	kept := make([]*structpb.Value, len(items))
	for member, sub := range set {
		if member == "." {
			continue
		}
		i, keys, err := findItem(items, member)
		if err != nil {
			return nil, err
		}
		if i < 0 {
			continue
		}
		if kept[i], err = owned(items[i], Of(sub), membersAt(others, member)); err != nil {
			return nil, err
		}
		if kept[i] != items[i] {
			// An item cannot be applied without its keys, which may have been defaulted.
			maps.Copy(Of(kept[i]), keys)
		}
	}
	return slices.DeleteFunc(kept, func(v *structpb.Value) bool { return v == nil }), nil
}

// findItem locates the item that a member names by its keys ("k:") or its value ("v:").
func findItem(items []*structpb.Value, member string) (int, Object, error) {
	form, text, _ := strings.Cut(member, ":")
	want := &structpb.Value{}
	if (form != "k" && form != "v") || json.Unmarshal([]byte(text), want) != nil {
		return 0, nil, errUnreadable
	}
	if form == "v" {
		return slices.IndexFunc(items, func(item *structpb.Value) bool { return proto.Equal(item, want) }), nil, nil
	}
	keys := Of(want)
	return slices.IndexFunc(items, func(item *structpb.Value) bool {
		for key, v := range keys {
			if !proto.Equal(Of(item)[key], v) {
				return false
			}
		}
		return true
	}), keys, nil
}

func hasMembers(set Object) bool { return len(set) > 1 || (len(set) == 1 && set["."] == nil) }

func membersAt(sets []Object, member string) []Object {
	var out []Object
	for _, set := range sets {
		if sub := set.Object(member); sub != nil {
			out = append(out, sub)
		}
	}
	return out
}
