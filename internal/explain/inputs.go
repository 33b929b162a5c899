package explain

import (
	"cmp"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// inputs are the objects that may hold the function's input.
type inputs struct {
	// bare are Inputs, which serve every XR.
	bare         []object.Object
	compositions []object.Object
	revisions    map[string]object.Object
}

func findInputs(objects []object.Object) inputs {
	in := inputs{revisions: map[string]object.Object{}}
	for _, body := range objects {
		switch ref := body.Ref(); {
		case ref.Group == v1beta1.Group:
			in.bare = append(in.bare, body)
		case ref.Group != "apiextensions.crossplane.io":
		case ref.Kind == "Composition":
			in.compositions = append(in.compositions, body)
		case ref.Kind == "CompositionRevision":
			in.revisions[ref.Name] = body
		}
	}
	return in
}

// of returns the input for an XR, which is nil where its step has none, and whether any object was meant for that XR.
func (in inputs) of(x *snapshot.XR) (input object.Object, found bool, err error) {
	if len(in.bare) > 1 {
		return nil, false, errors.New("there are several Inputs")
	}
	if len(in.bare) == 1 {
		return in.bare[0], true, nil
	}
	if revision := in.revisions[chosen(x, "compositionRevisionRef")]; revision != nil {
		return stepInput(revision), true, nil
	}
	candidates := slices.DeleteFunc(slices.Clone(in.compositions), func(c object.Object) bool {
		return x.Kind != "" && c.Object("spec", "compositeTypeRef").Referent("").GroupKind != x.GroupKind
	})
	if i := slices.IndexFunc(candidates, func(c object.Object) bool { return c.Ref().Name == chosen(x, "compositionRef") }); i >= 0 {
		candidates = candidates[i : i+1]
	}
	if len(candidates) == 0 {
		return nil, false, nil
	}
	input = stepInput(candidates[0])
	if slices.ContainsFunc(candidates, func(c object.Object) bool { return !proto.Equal(stepInput(c).Struct(), input.Struct()) }) {
		return nil, false, errors.Errorf("the Composition may be any of %s, whose inputs differ",
			text.List(candidates, func(c object.Object) string { return text.Quote(c.Ref().Name) }))
	}
	return input, true, nil
}

// chosen returns the name in one of an XR's references, in the layout of either Crossplane v2 or v1.
func chosen(x *snapshot.XR, field string) string {
	return cmp.Or(x.Body().String("spec", "crossplane", field, "name"), x.Body().String("spec", field, "name"))
}

// stepInput goes by the function's name too, so that a mistyped apiVersion is an error and not "no input".
func stepInput(composition object.Object) object.Object {
	for step := range composition.Objects("spec", "pipeline") {
		input := step.Object("input")
		if input.Ref().Group == v1beta1.Group || strings.HasSuffix(step.String("functionRef", "name"), "function-deletion-order") {
			return input
		}
	}
	return nil
}
