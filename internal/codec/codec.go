// Package codec is a gRPC codec that gives the same messages as the standard
// one, several times sooner, except that it leaves managedFields encoded.
// Nearly all of a request is google.protobuf.Struct, for which reflection is
// slow. Anything unusual goes to the standard codec.
package codec

import (
	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"
)

// Register makes the codec the process's own. Call it before serving. The
// Structs in a message that it decodes share their parts, and must not be changed.
func Register() { encoding.RegisterCodecV2(newCodec()) }

type codec struct {
	// CodecV2 is the standard codec.
	encoding.CodecV2
}

func newCodec() codec { return codec{encoding.GetCodecV2(grpcproto.Name)} }

func (c codec) Unmarshal(data mem.BufferSlice, v any) error {
	if m, ok := v.(proto.Message); ok && decode(data.Materialize(), m) {
		return nil
	}
	return c.CodecV2.Unmarshal(data, v)
}

func (c codec) Marshal(v any) (mem.BufferSlice, error) {
	if m, ok := v.(proto.Message); ok {
		if data, ok := encode(m); ok {
			return mem.BufferSlice{mem.SliceBuffer(data)}, nil
		}
	}
	return c.CodecV2.Marshal(v)
}
