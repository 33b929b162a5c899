package protocol_test

import (
	"fmt"
	"strconv"
	"testing"

	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/codec"
	"github.com/functiondeletionorder/function-deletion-order/internal/protocol"
	"github.com/functiondeletionorder/function-deletion-order/test/shapes"
)

// BenchmarkCall times a steady-state call from bytes to bytes, without the transport.
func BenchmarkCall(b *testing.B) {
	codec.Register()
	wire := encoding.GetCodecV2("proto")
	for _, shape := range shapes.All() {
		for _, size := range []int{10, 100, 1000, 10000} {
			b.Run(fmt.Sprint(shape.Name, "/", size), func(b *testing.B) {
				data, limits := steadyRequest(b, shape, size)
				for b.Loop() {
					req := &fnv1.RunFunctionRequest{}
					if err := wire.Unmarshal(mem.BufferSlice{mem.SliceBuffer(data)}, req); err != nil {
						b.Fatal(err)
					}
					rsp, err := protocol.Answer(b.Context(), req, limits)
					if err != nil {
						b.Fatal(err)
					}
					if _, err := wire.Marshal(rsp); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkStandardDecoding shows how the least that any function does grows on the same machine.
func BenchmarkStandardDecoding(b *testing.B) {
	for _, size := range []int{1000, 10000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			data, _ := steadyRequest(b, shapes.All()[0], size)
			for b.Loop() {
				if err := proto.Unmarshal(data, &fnv1.RunFunctionRequest{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func steadyRequest(b *testing.B, shape shapes.Shape, size int) ([]byte, protocol.Limits) {
	b.Helper()
	xr, steady, err := shape.Steady(b.Context(), size)
	if err != nil {
		b.Fatal(err)
	}
	data, err := proto.Marshal(steady.Request)
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	return data, xr.Limits
}
