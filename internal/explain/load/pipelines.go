package load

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

// A Position says where a Composition runs this function.
type Position int

// Positions.
const (
	// Unseen is for an XR whose Composition is not in the input.
	Unseen Position = iota
	Absent
	NotLast
	Last
)

// A Pipeline is what the input shows of the Composition of one XR.
type Pipeline struct {
	// Composition is a name. It may be known from the XR alone.
	Composition string
	// Steps are those of every Composition that may be the XR's. Several is set where that is more than one.
	Steps    []object.Object
	Several  bool
	Position Position
	// Input is the function's, which is nil where its step has none. InputKnown tells that from an Input that is out of sight.
	Input      object.Object
	InputKnown bool
	// Doubt is why none of several candidates was chosen.
	Doubt error
}

// Pipelines are the Compositions and Inputs among some objects.
type Pipelines struct {
	// bare are Inputs, which serve every XR.
	bare         []object.Object
	compositions map[object.GroupKind][]object.Object
	revisions    map[string]object.Object
	// aliases are the names under which this function is installed.
	aliases map[string]bool
	// composite says of each kind that is defined whether it is an XR.
	composite map[object.GroupKind]bool
}

// functionName is in the function's package, and by convention in the name that it is installed under.
const functionName = "deletion-order"

// findPipelines indexes objects. Of two Compositions with one name, the later counts.
func findPipelines(objects []object.Object) Pipelines {
	all := Pipelines{compositions: map[object.GroupKind][]object.Object{}, revisions: map[string]object.Object{}, aliases: map[string]bool{}, composite: map[object.GroupKind]bool{}}
	for _, body := range objects {
		switch ref := body.Ref(); {
		case ref.Group == v1beta1.Group:
			all.bare = append(all.bare, body)
		case ref.Group == "pkg.crossplane.io" && ref.Kind == "Function":
			all.aliases[ref.Name] = strings.Contains(body.String("spec", "package"), functionName)
		case ref.Kind == "CustomResourceDefinition":
			all.composite[defined(body)] = all.composite[defined(body)] || body.Controller().String("kind") == "CompositeResourceDefinition"
		case ref.Group != "apiextensions.crossplane.io":
		case ref.Kind == "CompositeResourceDefinition":
			all.composite[defined(body)] = true
		case ref.Kind == "Composition":
			composes := body.Object("spec", "compositeTypeRef").Referent("").GroupKind
			all.composite[composes] = true
			// Resources that have no XR may be of any Composition.
			for _, kind := range []object.GroupKind{composes, {}} {
				others := slices.DeleteFunc(all.compositions[kind], func(c object.Object) bool { return c.Ref().Name == ref.Name })
				all.compositions[kind] = append(others, body)
			}
		case ref.Kind == "CompositionRevision":
			all.revisions[ref.Name] = body
		}
	}
	return all
}

// Of returns an XR's pipeline.
func (all Pipelines) Of(x *snapshot.XR) Pipeline {
	p := all.composition(x)
	p.Composition = cmp.Or(p.Composition, machinery(x, "compositionRef").String("name"))
	switch {
	case len(all.bare) == 1:
		p.Input, p.InputKnown, p.Doubt = all.bare[0], true, nil
	case len(all.bare) > 1:
		p.Input, p.InputKnown, p.Doubt = nil, false, errors.New("there are several Inputs")
	}
	return p
}

func (all Pipelines) composition(x *snapshot.XR) Pipeline {
	if revision := all.revisions[machinery(x, "compositionRevisionRef").String("name")]; revision != nil {
		return all.read(revision.Label("crossplane.io/composition-name"), revision)
	}
	candidates := all.compositions[x.GroupKind]
	name, labels := machinery(x, "compositionRef").String("name"), machinery(x, "compositionSelector").Object("matchLabels")
	chosen := slices.DeleteFunc(slices.Clone(candidates), func(c object.Object) bool {
		return (name != "" && c.Ref().Name != name) || (name == "" && !snapshot.HasLabels(c, labels))
	})
	if len(chosen) > 0 {
		candidates = chosen
	}
	if len(candidates) == 0 {
		return Pipeline{}
	}
	p := all.read(candidates[0].Ref().Name, candidates[0])
	differs := func(c object.Object) bool {
		other := all.read("", c)
		return other.Position != p.Position || !proto.Equal(other.Input.Struct(), p.Input.Struct())
	}
	if slices.ContainsFunc(candidates[1:], differs) {
		p = Pipeline{Steps: p.Steps, Doubt: errors.Errorf("the Composition may be any of %s, whose steps differ",
			text.List(candidates, func(c object.Object) string { return text.Quote(c.Ref().Name) }))}
	}
	for _, other := range candidates[1:] {
		p.Composition, p.Several, p.Steps = "", true, slices.AppendSeq(p.Steps, other.Objects("spec", "pipeline"))
	}
	return p
}

// machinery returns one of Crossplane's own fields of an XR, in the layout of either v2 or v1.
func machinery(x *snapshot.XR, field string) object.Object {
	if o := x.Body().Object("spec", "crossplane", field); o != nil {
		return o
	}
	return x.Body().Object("spec", field)
}

// read goes by the function's name too, so that a mistyped apiVersion is an error and not "no input".
func (all Pipelines) read(name string, composition object.Object) Pipeline {
	p := Pipeline{Composition: name, Steps: slices.Collect(composition.Objects("spec", "pipeline")), Position: Absent, InputKnown: true}
	for _, step := range p.Steps {
		input, function := step.Object("input"), step.String("functionRef", "name")
		switch {
		case input.Ref().Group == v1beta1.Group, strings.Contains(function, functionName), all.aliases[function]:
			p.Input, p.Position = input, Last
		case p.Position == Last:
			p.Position = NotLast
		}
	}
	return p
}
