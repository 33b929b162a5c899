package expedite

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"

	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"

	"github.com/functiondeletionorder/function-deletion-order/internal/kube"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

var (
	errGone      = errors.New("it does not exist")
	errNotServed = errors.New("its API is not served")
)

// A target is an object, and where the API server keeps it.
type target struct {
	object.Ref

	resource schema.GroupVersionResource
}

// api reads and changes objects' metadata. It never reads a spec or any data.
type api struct {
	*kube.Cluster

	log logging.Logger
	// served has the []metav1.APIResource of each API version that has been looked up.
	served sync.Map
	// reported has each schema.GroupResource for which a missing right has been logged.
	reported sync.Map
}

// locate finds the resource behind a reference, and drops the namespace of a
// kind that has none.
func (a *api) locate(ctx context.Context, ref object.Ref) (target, error) {
	gv, err := schema.ParseGroupVersion(ref.APIVersion)
	if err != nil {
		return target{}, errNotServed
	}
	r, ok := a.known(ref)
	if !ok {
		if err := a.discover(ctx, gv); err != nil {
			return target{}, err
		}
		if r, ok = a.known(ref); !ok {
			return target{}, errNotServed
		}
	}
	if !r.Namespaced {
		ref.Namespace = ""
	} else if ref.Namespace == "" {
		// A cluster-scoped object cannot refer to a namespaced one.
		return target{}, errNotServed
	}
	return target{Ref: ref, resource: gv.WithResource(r.Name)}, nil
}

func (a *api) known(ref object.Ref) (metav1.APIResource, bool) {
	stored, _ := a.served.Load(ref.APIVersion)
	resources, _ := stored.([]metav1.APIResource)
	for _, r := range resources {
		if r.Kind == ref.Kind && !strings.Contains(r.Name, "/") {
			return r, true
		}
	}
	return metav1.APIResource{}, false
}

// discover asks for one API version alone: all of them can be thousands of kinds.
func (a *api) discover(ctx context.Context, gv schema.GroupVersion) error {
	root := "/apis"
	if gv.Group == "" {
		root = "/api"
	}
	var list metav1.APIResourceList
	err := a.Discovery.RESTClient().Get().AbsPath(root, gv.String()).Do(ctx).Into(&list)
	if kerrors.IsNotFound(err) {
		return errNotServed
	}
	if err != nil {
		return fmt.Errorf("cannot discover %s: %w", gv, err)
	}
	a.served.Store(gv.String(), list.APIResources)
	return nil
}

func (a *api) client(t target) metadata.ResourceInterface {
	return a.Metadata.Resource(t.resource).Namespace(t.Namespace)
}

func (a *api) get(ctx context.Context, t target) (*metav1.PartialObjectMetadata, error) {
	m, err := a.client(t).Get(ctx, t.Name, metav1.GetOptions{})
	return m, a.explain(t, "get", err)
}

// remove deletes exactly the version of the object that was read. A later one
// may have been orphaned, or be another object of the same name.
func (a *api) remove(ctx context.Context, t target, m *metav1.PartialObjectMetadata, policy metav1.DeletionPropagation) error {
	return a.explain(t, "delete", a.client(t).Delete(ctx, t.Name, metav1.DeleteOptions{
		PropagationPolicy: &policy,
		Preconditions:     &metav1.Preconditions{UID: &m.UID, ResourceVersion: &m.ResourceVersion},
	}))
}

// patch merges in some metadata. A UID or a resource version in it is a precondition.
func (a *api) patch(ctx context.Context, t target, meta metav1.ObjectMeta) (*metav1.PartialObjectMetadata, error) {
	body, err := json.Marshal(metav1.PartialObjectMetadata{ObjectMeta: meta})
	if err != nil {
		return nil, err
	}
	m, err := a.client(t).Patch(ctx, t.Name, types.MergePatchType, body, metav1.PatchOptions{})
	return m, a.explain(t, "patch", err)
}

// explain tells apart the two meanings of a 404, and reports a missing right.
func (a *api) explain(t target, verb string, err error) error {
	switch {
	case err == nil:
		return nil
	case kube.IsGone(err, t.Name):
		return errGone
	case kerrors.IsNotFound(err):
		a.served.Delete(t.APIVersion)
		return errNotServed
	case kerrors.IsForbidden(err) && strings.Contains(err.Error(), "cannot "+verb+" resource"):
		// An admission policy can forbid things too, in other words.
		a.forbidden(t.resource.GroupResource(), err)
	}
	return fmt.Errorf("cannot %s %s %s: %w", verb, t.Kind, t.Name, err)
}

// forbidden logs, once for each kind, the rule that would allow what was refused.
func (a *api) forbidden(gr schema.GroupResource, err error) {
	if _, again := a.reported.LoadOrStore(gr, true); again {
		return
	}
	if gr == (schema.GroupResource{Resource: "secrets"}) {
		a.log.Info("Leaving Secrets to the garbage collector, since the right to expedite them would let it read them all", "cause", err.Error())
		return
	}
	a.log.Info("A right is missing, so this kind goes at Kubernetes' own pace. To expedite it, add the rule to a ClusterRole with the label",
		"rule", fmt.Sprintf("{apiGroups: [%q], resources: [%s], verbs: [get, list, watch, patch, delete]}", gr.Group, gr.Resource),
		"label", LabelAggregate+`: "true"`, "cause", err.Error())
}
