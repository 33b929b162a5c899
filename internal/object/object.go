// Package object reads Kubernetes objects where they lie in a request. A field
// that is missing, null or of the wrong type reads as its zero value.
package object

import (
	"iter"
	"slices"

	vtstructpb "github.com/planetscale/vtprotobuf/types/known/structpb"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
)

// An Object is a read-only view of a Kubernetes object, or of a map inside one.
type Object map[string]*structpb.Value

// Of views a value as an Object.
func Of(v *structpb.Value) Object { return v.GetStructValue().GetFields() }

// Get returns the value at a path, or nil.
func (o Object) Get(path ...string) *structpb.Value {
	var v *structpb.Value
	for _, key := range path {
		if v = o[key]; v == nil {
			return nil
		}
		o = Of(v)
	}
	return v
}

// Object returns the map at a path.
func (o Object) Object(path ...string) Object { return Of(o.Get(path...)) }

// String returns the string at a path.
func (o Object) String(path ...string) string { return o.Get(path...).GetStringValue() }

// Bool returns the boolean at a path.
func (o Object) Bool(path ...string) bool { return o.Get(path...).GetBoolValue() }

// List returns the items of the list at a path.
func (o Object) List(path ...string) []*structpb.Value {
	return o.Get(path...).GetListValue().GetValues()
}

// Objects yields the map at a path, or each map in the list at that path.
func (o Object) Objects(path ...string) iter.Seq[Object] {
	return func(yield func(Object) bool) {
		v := o.Get(path...)
		if single := Of(v); single != nil {
			yield(single)
			return
		}
		for _, item := range v.GetListValue().GetValues() {
			if m := Of(item); m != nil && !yield(m) {
				return
			}
		}
	}
}

// Struct returns the object as a protobuf message, without copying it.
func (o Object) Struct() *structpb.Struct { return &structpb.Struct{Fields: o} }

// Value returns the object as a field of another, without copying it.
func (o Object) Value() *structpb.Value {
	// One allocation serves for all three.
	v := &struct {
		value  structpb.Value
		kind   structpb.Value_StructValue
		fields structpb.Struct
	}{}
	v.value.Kind, v.kind.StructValue, v.fields.Fields = &v.kind, &v.fields, o
	return &v.value
}

// Size returns the bytes that the object takes in a request.
func (o Object) Size() int {
	size := (*vtstructpb.Struct)(o.Struct()).SizeVT()
	if encoded := o.encodedManagedFields(); len(encoded) > 0 {
		// Each of the five lengths around it may take up to two more bytes.
		size += len(encoded) + 10
	}
	return size
}

// Contains says whether the object has every field of another, with the same
// value. It may have more at any depth, as a server's defaults give it.
func (o Object) Contains(other Object) bool {
	for key, v := range other {
		if !contains(o[key], v) {
			return false
		}
	}
	return true
}

func contains(v, part *structpb.Value) bool {
	switch kind := part.GetKind().(type) {
	case *structpb.Value_NullValue:
		return true
	case *structpb.Value_StructValue:
		return Of(v).Contains(kind.StructValue.GetFields())
	case *structpb.Value_ListValue:
		return slices.EqualFunc(v.GetListValue().GetValues(), kind.ListValue.GetValues(), contains)
	}
	if v == nil {
		// A server leaves out an empty value.
		return part.GetStringValue() == "" && part.GetNumberValue() == 0 && !part.GetBoolValue()
	}
	return proto.Equal(v, part)
}
