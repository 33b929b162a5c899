package codec

import (
	"errors"
	"math"
	"runtime"
	"testing"

	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	fnv1beta1 "github.com/crossplane/function-sdk-go/proto/v1beta1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/protocol"
	"github.com/functiondeletionorder/function-deletion-order/test/shapes"
)

func field(number protowire.Number, content ...[]byte) []byte {
	var joined []byte
	for _, c := range content {
		joined = append(joined, c...)
	}
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), joined)
}

// entry encodes one field of a Struct, and input a request whose input has such fields.
func entry(key string, value ...[]byte) []byte {
	return field(1, field(1, []byte(key)), field(2, value...))
}

func input(entries ...[]byte) []byte { return field(4, entries...) }

// nestedLists is built from the inside out, so that it takes linear time.
func nestedLists(depth int) []byte {
	data := make([]byte, 12*depth)
	start := len(data)
	for i := range 2 * depth {
		header := protowire.AppendVarint([]byte{[]byte{tagList, tagItem}[i%2]}, uint64(len(data)-start))
		start -= copy(data[start-len(header):], header)
	}
	return input(entry("deep", field(6, data[start:])))
}

func canonical(tb testing.TB) [][]byte {
	tb.Helper()
	every, err := structpb.NewStruct(map[string]any{"": "", "null": nil, "number": -1.5, "infinite": math.Inf(1), "yes": true, "no": false, "é": []any{[]any{}, map[string]any{}, "x"}})
	if err != nil {
		tb.Fatal(err)
	}
	messages := []proto.Message{&fnv1.RunFunctionRequest{
		Context:     every,
		Credentials: map[string]*fnv1.Credentials{"c": {Source: &fnv1.Credentials_CredentialData{CredentialData: &fnv1.CredentialData{Data: map[string][]byte{"k": {0xff}}}}}},
		Desired:     &fnv1.State{Resources: map[string]*fnv1.Resource{"r": {Ready: fnv1.Ready_READY_FALSE, ConnectionDetails: map[string][]byte{"k": nil}}}},
	}}
	for _, shape := range shapes.All()[5:] {
		_, steady, err := shape.Steady(tb.Context(), 10)
		if err != nil {
			tb.Fatal(err)
		}
		messages = append(messages, steady.Request)
	}
	encoded := make([][]byte, len(messages))
	for i, m := range messages {
		if encoded[i], err = proto.Marshal(m); err != nil {
			tb.Fatal(err)
		}
	}
	return encoded
}

func TestCanonicalRequestsNeedNoFallback(t *testing.T) {
	for i, data := range canonical(t) {
		for _, m := range []proto.Message{&fnv1.RunFunctionRequest{}, &fnv1beta1.RunFunctionRequest{}} {
			if !decode(data, m) {
				t.Errorf("request %d as %T is left to the standard codec", i, m)
			}
			if _, ok := encode(m); !ok {
				t.Errorf("request %d as %T is not encoded", i, m)
			}
		}
	}
}

func TestNestingThatWouldExhaustTheStackIsRefused(t *testing.T) {
	err := newCodec().Unmarshal(mem.BufferSlice{mem.SliceBuffer(nestedLists(1_500_000))}, &fnv1.RunFunctionRequest{})
	if err == nil {
		t.Error("want an error")
	}
}

// finish decodes what the codec left encoded.
func finish(partly, whole proto.Message) error {
	data, err := proto.Marshal(partly)
	return errors.Join(err, proto.Unmarshal(data, whole))
}

func TestManagedFieldsLeftEncodedGiveTheSameAnswer(t *testing.T) {
	xr, want, err := shapes.All()[6].Steady(t.Context(), 10)
	if err != nil {
		t.Fatal(err)
	}
	data, _ := encode(want.Request)
	req := &fnv1.RunFunctionRequest{}
	if !decode(data, req) {
		t.Fatal("the request is left to the standard codec")
	}
	got, err := protocol.Answer(t.Context(), req, xr.Limits)
	if err != nil || !proto.Equal(want.Response, got) || got.GetDesired().GetResources()["cluster"] == nil {
		t.Errorf("want the cluster held as before, got %v, %v", got, err)
	}
	body := req.GetObserved().GetResources()["cluster"].GetResource()
	if size, wire := object.Object(body.GetFields()).Size(), proto.Size(body); size < wire || size > wire+10 {
		t.Errorf("%d bytes are taken for %d", wire, size)
	}
}

func FuzzAgainstTheStandardCodec(f *testing.F) {
	text := field(3, []byte("x"))
	unknown := field(99, []byte("unknown"))
	for _, seed := range append(canonical(f),
		unknown, input(unknown), input(entry("a", text, unknown)), field(2, unknown), input(field(1, field(1, []byte("a")), field(2, text), unknown)),
		append(input(entry("a", text)), input(entry("b", text))...),
		input(entry("a", text), entry("a", field(5))),
		input(entry("a", field(5, entry("b", text)), field(5, entry("c", text)))),
		input(field(1, field(2, text), field(1, []byte("value first")))),
		input(entry("a")), input(field(1)), field(2, field(2)),
		input(entry("\xff", text)), input(entry("a", field(3, []byte("\xff")))), field(2, field(2, field(1, []byte("\xff")), field(2))),
		input(entry("a", []byte{tagBool, 2})), input(entry("a", []byte{tagNull, 1})), input(entry("a", []byte{tagNumber, 1})),
		input(entry("metadata")), input(entry("metadata", field(5, entry("managedFields")))), input(entry("metadata", field(5, entry("managedFields", []byte{0xff})))),
		nestedLists(150), nestedLists(4000), nestedLists(6000),
	) {
		f.Add(seed)
	}
	standard := encoding.GetCodecV2(grpcproto.Name)
	ours := newCodec()
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, kind := range []proto.Message{&fnv1.RunFunctionRequest{}, &fnv1beta1.RunFunctionRequest{}, &fnv1.RunFunctionResponse{}, &fnv1beta1.RunFunctionResponse{}} {
			want, got, again := proto.Clone(kind), proto.Clone(kind), proto.Clone(kind)
			wantErr := standard.Unmarshal(mem.BufferSlice{mem.SliceBuffer(data)}, want)
			err := ours.Unmarshal(mem.BufferSlice{mem.SliceBuffer(data)}, got)
			whole := proto.Clone(kind)
			if err == nil {
				err = finish(got, whole)
			}
			if (err == nil) != (wantErr == nil) {
				t.Fatalf("%T: error %v, want %v", kind, err, wantErr)
			}
			if wantErr != nil {
				continue
			}
			if !proto.Equal(want, whole) {
				t.Fatalf("%T: decoded %v, want %v", kind, whole, want)
			}
			encoded, err := ours.Marshal(got)
			if err != nil {
				t.Fatal(err)
			}
			if err := standard.Unmarshal(encoded, again); err != nil || !proto.Equal(want, again) {
				t.Fatalf("%T: encoded as %v, %v; want %v", kind, again, err, want)
			}
		}
	})
}

func TestALargeRequestIsTheSameInShares(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	want, got, whole := shapes.All()[0].New(4*minShare).Request(), &fnv1.RunFunctionRequest{}, &fnv1.RunFunctionRequest{}
	data, encoded := encode(want)
	if !encoded || !decode(data, got) || finish(got, whole) != nil || !proto.Equal(want, whole) {
		t.Error("the request does not survive encoding and decoding")
	}
	want.Desired.Resources["object-7"].Resource.Fields["kind"] = structpb.NewStringValue("\xff")
	if _, encoded := encode(want); encoded {
		t.Error("a share's failure is lost")
	}
}
