package codec

import (
	"bytes"
	"math"
	"slices"
	"sync"
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/structpb"
)

// An encoder writes a message in one pass, where the library takes two.
type encoder struct {
	data   []byte
	failed bool
}

// encoders have buffers that have already grown to a response's size.
var encoders = sync.Pool{New: func() any { return &encoder{} }} //nolint:gochecknoglobals // A pool is of use only if it is shared.

func newEncoder() *encoder {
	e, _ := encoders.Get().(*encoder)
	*e = encoder{data: e.data[:0]}
	return e
}

func encode(m proto.Message) ([]byte, bool) {
	e := newEncoder()
	defer encoders.Put(e)
	e.message(m.ProtoReflect())
	return bytes.Clone(e.data), !e.failed
}

// message walks down to each Struct, and leaves every other field to the library.
func (e *encoder) message(m protoreflect.Message) {
	if s, ok := m.Interface().(*structpb.Struct); ok {
		e.fields(s, 0)
		return
	}
	var rest protoreflect.Message
	m.Range(func(fd protoreflect.FieldDescriptor, v protoreflect.Value) bool {
		switch {
		case !holdsMessage(fd) || fd.IsList():
			if rest == nil {
				rest = m.New()
			}
			rest.Set(fd, v)
		case fd.IsMap():
			e.entries(fd.Number(), v.Map())
		default:
			e.nested(fd.Number(), v.Message())
		}
		return true
	})
	if rest != nil {
		var err error
		e.data, err = proto.MarshalOptions{}.MarshalAppend(e.data, rest.Interface())
		e.failed = e.failed || err != nil
	}
	e.unknown(m)
}

func (e *encoder) entries(number protowire.Number, m protoreflect.Map) {
	type entry struct {
		key   string
		value protoreflect.Message
	}
	entries := make([]entry, 0, m.Len())
	m.Range(func(key protoreflect.MapKey, item protoreflect.Value) bool {
		entries = append(entries, entry{key.String(), item.Message()})
		return true
	})
	for _, part := range inShares(entries, func(share []entry) *encoder {
		part := newEncoder()
		for _, item := range share {
			start := part.open(number)
			part.text(tagKey, item.key)
			part.nested(2, item.value)
			part.close(start)
		}
		return part
	}) {
		e.data, e.failed = append(e.data, part.data...), e.failed || part.failed
		encoders.Put(part)
	}
}

func (e *encoder) nested(number protowire.Number, m protoreflect.Message) {
	start := e.open(number)
	e.message(m)
	e.close(start)
}

func (e *encoder) fields(s *structpb.Struct, depth int) {
	for key, v := range s.GetFields() {
		entry := e.open(1)
		e.text(tagKey, key)
		e.value(2, v, depth+1)
		e.close(entry)
	}
	e.unknown(s.ProtoReflect())
}

func (e *encoder) value(number protowire.Number, v *structpb.Value, depth int) {
	if depth > maxDepth {
		e.failed = true
		return
	}
	start := e.open(number)
	switch kind := v.GetKind().(type) {
	case *structpb.Value_StringValue:
		e.text(tagString, kind.StringValue)
	case *structpb.Value_StructValue:
		inner := e.open(5)
		e.fields(kind.StructValue, depth)
		e.close(inner)
	case *structpb.Value_ListValue:
		inner := e.open(6)
		for _, item := range kind.ListValue.GetValues() {
			e.value(1, item, depth+1)
		}
		e.unknown(kind.ListValue.ProtoReflect())
		e.close(inner)
	case *structpb.Value_BoolValue:
		e.data = protowire.AppendVarint(append(e.data, tagBool), protowire.EncodeBool(kind.BoolValue))
	case *structpb.Value_NumberValue:
		e.data = protowire.AppendFixed64(append(e.data, tagNumber), math.Float64bits(kind.NumberValue))
	case *structpb.Value_NullValue:
		e.data = protowire.AppendVarint(append(e.data, tagNull), uint64(kind.NullValue)) //nolint:gosec // A negative enum is written sign-extended.
	}
	e.unknown(v.ProtoReflect())
	e.close(start)
}

func (e *encoder) text(tag byte, s string) {
	e.failed = e.failed || !utf8.ValidString(s)
	e.data = protowire.AppendString(append(e.data, tag), s)
}

func (e *encoder) unknown(m protoreflect.Message) { e.data = append(e.data, m.GetUnknown()...) }

// open starts a field, with one byte for the length that close fills in.
func (e *encoder) open(number protowire.Number) int {
	e.data = append(protowire.AppendTag(e.data, number, protowire.BytesType), 0)
	return len(e.data)
}

func (e *encoder) close(start int) {
	length := len(e.data) - start
	if length < utf8.RuneSelf {
		e.data[start-1] = byte(length) //nolint:gosec // It is below 128.
		return
	}
	e.data = slices.Replace(e.data, start-1, start, protowire.AppendVarint(make([]byte, 0, 10), uint64(length))...)
}
