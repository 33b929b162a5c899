package files

import (
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// renderGroup has the results and the context that crossplane render can print.
const renderGroup = "render.crossplane.io"

// appendObjects appends what a decoded value holds: nothing, an object, or a list of them.
func appendObjects(to []object.Object, value any) ([]object.Object, error) {
	switch v := value.(type) {
	case nil:
		return to, nil
	case []any:
		for i, item := range v {
			var err error
			if to, err = appendObjects(to, item); err != nil {
				return nil, errors.Wrapf(err, "item %d", i+1)
			}
		}
		return to, nil
	case map[string]any:
		kind, _ := v["kind"].(string)
		if items, ok := v["items"]; ok && strings.HasSuffix(kind, "List") {
			return appendObjects(to, items)
		}
		return appendObject(to, v)
	}
	return nil, errors.New("it is plain text, not a Kubernetes object; give kubectl get -o yaml or -o json")
}

func appendObject(to []object.Object, fields map[string]any) ([]object.Object, error) {
	if meta, ok := fields["metadata"].(map[string]any); ok {
		// Often most of an object, and never read.
		delete(meta, "managedFields")
	}
	s, err := structpb.NewStruct(fields)
	if err != nil {
		return nil, errors.New("it holds text that is not UTF-8")
	}
	body := object.Object(s.GetFields())
	ref := body.Ref()
	switch key := body.Annotation(object.AnnotationKey); {
	case ref.APIVersion == "" || ref.Kind == "":
		return nil, errors.New("it has no apiVersion or no kind, so it is not a Kubernetes object")
	case ref.Group == renderGroup:
		return to, nil
	case ref.Name == "" && key != "":
		// Crossplane v1 renders a resource without the name that it will generate.
		body.Object("metadata")["name"] = structpb.NewStringValue(body.String("metadata", "generateName") + key)
	case ref.Name == "" && ref.Group != v1beta1.Group:
		return nil, errors.New("it has no metadata.name that is a string")
	}
	return append(to, body), nil
}
