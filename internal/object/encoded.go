package object

import (
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
)

// Encoded returns a value that keeps its protobuf encoding as unknown fields. It
// is written out as it came, and reads as missing. Only managedFields may be left so.
func Encoded(data []byte) *structpb.Value {
	v := &structpb.Value{}
	v.ProtoReflect().SetUnknown(data[:len(data):len(data)])
	return v
}

func (o Object) encodedManagedFields() []byte {
	if v := o.Get("metadata", "managedFields"); v != nil && v.GetKind() == nil {
		return v.ProtoReflect().GetUnknown()
	}
	return nil
}

func (o Object) managedFields() ([]Object, error) {
	v := o.Get("metadata", "managedFields")
	if encoded := o.encodedManagedFields(); encoded != nil {
		v = &structpb.Value{}
		if err := proto.Unmarshal(encoded, v); err != nil {
			return nil, err
		}
	}
	var entries []Object
	for _, item := range v.GetListValue().GetValues() {
		entries = append(entries, Of(item))
	}
	return entries, nil
}
