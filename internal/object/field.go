package object

import (
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
)

// MaxDepth is how many maps and lists deep Flatten goes.
const MaxDepth = 128

// A Field is a string or a map somewhere in an object. Each item of a list is
// a Field with the list's key.
type Field struct {
	Parent *Field
	Key    string
	// Text is set for a string, and Map for a map.
	Text string
	Map  Object
}

// Root returns the Field for a map that lies at a path of its resource.
func Root(path string, o Object) *Field { return &Field{Key: path, Map: o} }

// Path returns the field's keys from the root, joined by dots.
func (f *Field) Path() string {
	keys := make([]string, 0, 8)
	for ; f != nil; f = f.Parent {
		if f.Key != "" {
			keys = append(keys, f.Key)
		}
	}
	slices.Reverse(keys)
	return strings.Join(keys, ".")
}

// Under says whether the field, or one above it, has a key that matches.
func (f *Field) Under(match func(key string) bool) bool {
	for ; f != nil; f = f.Parent {
		if match(f.Key) {
			return true
		}
	}
	return false
}

// A Flattener lists the fields of objects. It allocates them in blocks, since
// a request holds many thousands.
type Flattener struct {
	block   []Field
	fields  []*Field
	omit    []*structpb.Value
	tooDeep bool
}

// Flatten returns, in no fixed order, the fields under those keys of root that
// keep accepts, without the omitted values. It returns false past MaxDepth.
func (fl *Flattener) Flatten(root *Field, keep func(key string) bool, omit ...*structpb.Value) ([]*Field, bool) {
	start := len(fl.fields)
	fl.omit, fl.tooDeep = append(fl.omit[:0], omit...), false
	for key, v := range root.Map {
		if keep(key) {
			fl.add(root, key, v, 1)
		}
	}
	return slices.Clip(fl.fields[start:]), !fl.tooDeep
}

func (fl *Flattener) add(parent *Field, key string, v *structpb.Value, depth int) {
	if depth > MaxDepth {
		fl.tooDeep = true
		return
	}
	if slices.Contains(fl.omit, v) {
		return
	}
	switch kind := v.GetKind().(type) {
	case *structpb.Value_StringValue:
		if kind.StringValue != "" {
			fl.store(Field{Parent: parent, Key: key, Text: kind.StringValue})
		}
	case *structpb.Value_StructValue:
		f := fl.store(Field{Parent: parent, Key: key, Map: kind.StructValue.GetFields()})
		for k, child := range f.Map {
			fl.add(f, k, child, depth+1)
		}
	case *structpb.Value_ListValue:
		for _, item := range kind.ListValue.GetValues() {
			fl.add(parent, key, item, depth+1)
		}
	}
}

func (fl *Flattener) store(f Field) *Field {
	if len(fl.block) == cap(fl.block) {
		fl.block = make([]Field, 0, min(2*cap(fl.block)+32, 1024))
	}
	fl.block = append(fl.block, f)
	stored := &fl.block[len(fl.block)-1]
	fl.fields = append(fl.fields, stored)
	return stored
}
