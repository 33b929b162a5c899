package live

import (
	"context"
	"strings"

	"golang.org/x/sync/errgroup"
	"google.golang.org/protobuf/types/known/structpb"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/pager"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// maxInFlight is how many requests are sent at once.
const maxInFlight = 16

// An extent is how much of each object is asked for.
type extent bool

const (
	whole        extent = true
	metadataOnly extent = false
)

// An endpoint is one kind in one namespace, or in all. Every read goes through
// it, so it alone has to keep from asking for a Secret's data.
type endpoint struct {
	cluster   *Cluster
	kind      *Kind
	resource  schema.GroupVersionResource
	namespace string
	extent    extent
}

func (c *Cluster) endpoint(k *Kind, apiVersion, namespace string, e extent) endpoint {
	if !k.Namespaced {
		namespace = ""
	}
	if isSecret(k.GroupKind) {
		e = metadataOnly
	}
	return endpoint{cluster: c, kind: k, resource: k.in(apiVersion), namespace: namespace, extent: e}
}

func isSecret(gk object.GroupKind) bool { return gk == object.GroupKind{Kind: catalog.Secret} }

func (e endpoint) get(ctx context.Context, name string) (object.Object, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	var (
		item runtime.Object
		err  error
	)
	if e.extent == whole {
		item, err = e.cluster.Dynamic.Resource(e.resource).Namespace(e.namespace).Get(ctx, name, metav1.GetOptions{})
	} else {
		item, err = e.cluster.Metadata.Resource(e.resource).Namespace(e.namespace).Get(ctx, name, metav1.GetOptions{})
	}
	if err != nil {
		return nil, err
	}
	return e.convert(item)
}

// list returns the objects that pass keep, which may be nil. It holds only a page of the others at a time.
func (e endpoint) list(ctx context.Context, options metav1.ListOptions, keep func(metav1.Object) bool) ([]object.Object, error) {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		if e.extent == whole {
			return e.cluster.Dynamic.Resource(e.resource).Namespace(e.namespace).List(ctx, options)
		}
		return e.cluster.Metadata.Resource(e.resource).Namespace(e.namespace).List(ctx, options)
	})
	pages.PageBufferSize = 1
	var found []object.Object
	err := pages.EachListItem(ctx, options, func(item runtime.Object) error {
		if meta, ok := item.(metav1.Object); ok && keep != nil && !keep(meta) {
			return nil
		}
		body, err := e.convert(item)
		found = append(found, body)
		return err
	})
	if err != nil {
		return nil, err
	}
	return found, nil
}

func (e endpoint) convert(item runtime.Object) (object.Object, error) {
	// An object that comes as metadata has the kind PartialObjectMetadata.
	item.GetObjectKind().SetGroupVersionKind(e.resource.GroupVersion().WithKind(e.kind.Kind))
	if meta, ok := item.(metav1.Object); ok {
		meta.SetManagedFields(nil)
		if isSecret(e.kind.GroupKind) {
			meta.SetAnnotations(crossplaneOnly(meta.GetAnnotations()))
		}
	}
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(item)
	if err != nil {
		return nil, err
	}
	s, err := structpb.NewStruct(fields)
	return s.GetFields(), err
}

// crossplaneOnly drops other tools' annotations. kubectl apply keeps a copy of a Secret's data in one, and so does kapp.
func crossplaneOnly(annotations map[string]string) map[string]string {
	kept := map[string]string{}
	for name, value := range annotations {
		if domain, _, _ := strings.Cut(name, "/"); strings.HasSuffix("."+domain, ".crossplane.io") {
			kept[name] = value
		}
	}
	return kept
}

// inParallel returns the answer to each of some requests.
func inParallel[Request, Response any](requests []Request, send func(Request) Response) []Response {
	responses := make([]Response, len(requests))
	var g errgroup.Group
	g.SetLimit(maxInFlight)
	for i, request := range requests {
		g.Go(func() error {
			responses[i] = send(request)
			return nil
		})
	}
	_ = g.Wait()
	return responses
}
