package codec

import (
	"encoding/binary"
	"math"
	"slices"
	"unicode/utf8"
	"unsafe"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// The tags of a map entry, of a Struct's or ListValue's one field, and of a Value's kinds.
const (
	tagKey    = 1<<3 | byte(protowire.BytesType)
	tagValue  = 2<<3 | byte(protowire.BytesType)
	tagItem   = 1<<3 | byte(protowire.BytesType)
	tagNull   = 1<<3 | byte(protowire.VarintType)
	tagNumber = 2<<3 | byte(protowire.Fixed64Type)
	tagString = 3<<3 | byte(protowire.BytesType)
	tagBool   = 4<<3 | byte(protowire.VarintType)
	tagStruct = 5<<3 | byte(protowire.BytesType)
	tagList   = 6<<3 | byte(protowire.BytesType)
)

const (
	// maxDepth is far short of the standard codec's limit, which decides anything deeper.
	maxDepth = 200
	// maxShared is the longest encoding worth looking up. Resources repeat small
	// values a great deal, above all in managedFields.
	maxShared = 1024
	// maxSharedValues keeps the table in the processor's cache. What is common soon comes back.
	maxSharedValues = 7000
)

// A decoder reads the canonical encoding, and gives up on any other.
type decoder struct {
	failed bool
	// found has the Structs that message has come to, which are decoded afterwards. Until then their fields are claimed.
	found   []pending
	claimed map[string]*structpb.Value
	shared  map[string]*structpb.Value
	texts   slab[textValue]
	maps    slab[mapValue]
}

type pending struct {
	data  []byte
	into  *structpb.Struct
	depth int
}

// A Value is allocated together with what it points to.
type (
	textValue struct {
		value structpb.Value
		kind  structpb.Value_StringValue
	}
	mapValue struct {
		value  structpb.Value
		kind   structpb.Value_StructValue
		fields structpb.Struct
	}
)

// decode fills in a message, whose strings then point into data.
func decode(data []byte, m proto.Message) bool {
	proto.Reset(m)
	outline := decoder{claimed: map[string]*structpb.Value{}}
	if outline.message(data, m.ProtoReflect(), 0); outline.failed {
		return false
	}
	return !slices.Contains(inShares(outline.found, func(share []pending) bool {
		size := 0
		for _, p := range share {
			size += len(p.data)
		}
		d := decoder{shared: make(map[string]*structpb.Value, min(size/256, maxSharedValues))}
		for _, p := range share {
			p.into.Fields = d.fields(p.data, p.depth, atRoot)
		}
		return !d.failed
	}), false)
}

// message walks down to each Struct, and leaves every other field to the library.
func (d *decoder) message(data []byte, m protoreflect.Message, depth int) {
	if s, ok := m.Interface().(*structpb.Struct); ok {
		// One that comes twice would have to be merged.
		d.failed = d.failed || s.Fields != nil
		s.Fields, d.found = d.claimed, append(d.found, pending{data, s, depth})
		return
	}
	for len(data) > 0 && !d.failed {
		number, wireType, length := protowire.ConsumeField(data)
		if length < 0 || depth > maxDepth {
			d.failed = true
			return
		}
		field := data[:length]
		data = data[length:]

		fd := m.Descriptor().Fields().ByNumber(number)
		if fd == nil || wireType != protowire.BytesType || !holdsMessage(fd) {
			d.failed = proto.UnmarshalOptions{Merge: true}.Unmarshal(field, m.Interface()) != nil
			continue
		}
		content, _ := d.cut(field, field[0])
		switch {
		case field[0] >= utf8.RuneSelf:
			d.failed = true
		case fd.IsMap():
			key, value := d.entry(content)
			entries := m.Mutable(fd).Map()
			item := entries.NewValue()
			d.message(value, item.Message(), depth+1)
			entries.Set(protoreflect.ValueOfString(key).MapKey(), item)
		case fd.IsList():
			d.message(content, m.Mutable(fd).List().AppendMutable().Message(), depth+1)
		default:
			d.message(content, m.Mutable(fd).Message(), depth+1)
		}
	}
}

func holdsMessage(fd protoreflect.FieldDescriptor) bool {
	if fd.IsMap() {
		return fd.MapKey().Kind() == protoreflect.StringKind && fd.MapValue().Kind() == protoreflect.MessageKind
	}
	return fd.Kind() == protoreflect.MessageKind
}

// A place is where in a resource a map lies.
type place int

const (
	elsewhere place = iota
	atRoot
	atMetadata
)

func (d *decoder) fields(data []byte, depth int, at place) map[string]*structpb.Value {
	if len(data) == 0 {
		return nil
	}
	fields := make(map[string]*structpb.Value)
	for len(data) > 0 && !d.failed {
		var entry []byte
		entry, data = d.cut(data, tagItem)
		switch key, value := d.entry(entry); {
		case at == atRoot && key == "metadata" && len(value) > 0 && value[0] == tagStruct:
			fields[key] = object.Object(d.fields(d.whole(value), depth+1, atMetadata)).Value()
		case at == atMetadata && key == "managedFields":
			// It is about half of an observed resource, and is read only to hold one.
			fields[key] = object.Encoded(value)
		default:
			fields[key] = d.value(value, depth+1)
		}
	}
	return fields
}

func (d *decoder) entry(data []byte) (string, []byte) {
	key, data := d.cut(data, tagKey)
	value, data := d.cut(data, tagValue)
	d.failed = d.failed || len(data) > 0
	return d.text(key), value
}

func (d *decoder) value(data []byte, depth int) *structpb.Value {
	if len(data) < 2 || depth > maxDepth {
		d.failed = true
		return nil
	}
	if data[0] == tagString {
		v := d.texts.next()
		v.value.Kind, v.kind.StringValue = &v.kind, d.text(d.whole(data))
		return &v.value
	}
	if len(data) > maxShared {
		return d.container(data, depth)
	}
	v, ok := d.shared[alias(data)]
	if !ok {
		v = d.container(data, depth)
		if len(d.shared) == maxSharedValues {
			clear(d.shared)
		}
		d.shared[alias(data)] = v
	}
	return v
}

// container decodes any value but a string.
func (d *decoder) container(data []byte, depth int) *structpb.Value {
	switch tag := data[0]; {
	case tag == tagStruct:
		v := d.maps.next()
		v.value.Kind, v.kind.StructValue, v.fields.Fields = &v.kind, &v.fields, d.fields(d.whole(data), depth, elsewhere)
		return &v.value
	case tag == tagList:
		list := &structpb.ListValue{}
		for items := d.whole(data); len(items) > 0 && !d.failed; {
			var item []byte
			item, items = d.cut(items, tagItem)
			list.Values = append(list.Values, d.value(item, depth+1))
		}
		return structpb.NewListValue(list)
	case tag == tagNumber && len(data) == 9:
		return structpb.NewNumberValue(math.Float64frombits(binary.LittleEndian.Uint64(data[1:])))
	case tag == tagBool && len(data) == 2 && data[1] <= 1:
		return structpb.NewBoolValue(data[1] == 1)
	case tag == tagNull && len(data) == 2 && data[1] == 0:
		return structpb.NewNullValue()
	}
	d.failed = true
	return nil
}

// cut returns the content of the first field, which must have this tag, and what follows it.
func (d *decoder) cut(data []byte, tag byte) (content, rest []byte) {
	if len(data) >= 2 && data[0] == tag {
		if end := 2 + int(data[1]); data[1] < utf8.RuneSelf && end <= len(data) {
			return data[2:end], data[end:]
		}
		if content, length := protowire.ConsumeBytes(data[1:]); length >= 0 {
			return content, data[1+length:]
		}
	}
	d.failed = true
	return nil, nil
}

// whole returns the content of a message's only field.
func (d *decoder) whole(data []byte) []byte {
	content, rest := d.cut(data, data[0])
	d.failed = d.failed || len(rest) > 0
	return content
}

func (d *decoder) text(data []byte) string {
	d.failed = d.failed || !utf8.Valid(data)
	return alias(data)
}

func alias(data []byte) string {
	return unsafe.String(unsafe.SliceData(data), len(data)) //nolint:gosec // The decoder owns the bytes, and nothing writes to them.
}

// A slab hands out values that were allocated together.
type slab[T any] struct {
	free []T
	size int
}

func (s *slab[T]) next() *T {
	if len(s.free) == 0 {
		s.size = min(2*s.size+16, 256)
		s.free = make([]T, s.size)
	}
	v := &s.free[0]
	s.free = s.free[1:]
	return v
}
