package live

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"

	"github.com/functiondeletionorder/function-deletion-order/internal/kube"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// requestTimeout keeps a server that takes a connection and never answers from hanging a command.
const requestTimeout = 30 * time.Second

// A Cluster reads from one API server. It is not safe for concurrent use.
type Cluster struct {
	*kube.Cluster
	served
}

// served is what discovery says.
type served struct {
	kinds map[object.GroupKind]*Kind
	// undiscovered has the groups whose kinds are unknown, since their API server did not answer.
	undiscovered map[string]error
}

// A Kind is a kind that the cluster serves.
type Kind struct {
	object.GroupKind

	// Resource is in the version that the server prefers.
	Resource   schema.GroupVersionResource
	Namespaced bool
	// XR and Claim go by the categories that Crossplane gives the kinds of an XRD, so nobody needs the right to read XRDs.
	XR, Claim bool

	versions []string
	// aliases are what kubectl accepts for the kind, in lower case.
	aliases []string
	// stored is unset for the kinds that no XR could compose, such as reviews and metrics.
	stored bool
}

// Discover finds out which kinds a cluster serves.
func Discover(ctx context.Context, clients *kube.Cluster) (*Cluster, error) {
	c := &Cluster{Cluster: clients}
	if err := c.discover(ctx); err != nil {
		return nil, fmt.Errorf("cannot use the cluster at %s: %w", clients.Config.Host, err)
	}
	return c, nil
}

func (c *Cluster) discover(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, requestTimeout, fmt.Errorf("no answer in %s", requestTimeout))
	defer cancel()
	// Discovery takes no context, so it is left to finish by itself.
	var fresh served
	done := make(chan error, 1)
	go func() { done <- fresh.read(c.Discovery) }()
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case err := <-done:
		if err == nil {
			c.served = fresh
		}
		return err
	}
}

func (s *served) read(client discovery.DiscoveryInterface) error {
	groups, lists, err := client.ServerGroupsAndResources()
	failed, partly := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !partly {
		return err
	}
	s.kinds, s.undiscovered = map[object.GroupKind]*Kind{}, map[string]error{}
	for gv, err := range failed {
		s.undiscovered[gv.Group] = err
	}
	preferred := map[string]bool{}
	for _, g := range groups {
		preferred[g.PreferredVersion.GroupVersion] = true
	}
	for _, list := range lists {
		gv := schema.FromAPIVersionAndKind(list.GroupVersion, "").GroupVersion()
		for _, r := range list.APIResources {
			if !strings.Contains(r.Name, "/") {
				s.add(gv, r, preferred[list.GroupVersion])
			}
		}
	}
	return nil
}

func (s *served) add(gv schema.GroupVersion, r metav1.APIResource, preferred bool) {
	gk := object.GroupKind{Group: gv.Group, Kind: r.Kind}
	k := s.kinds[gk]
	if k == nil {
		k = &Kind{
			GroupKind:  gk,
			Namespaced: r.Namespaced,
			XR:         slices.Contains(r.Categories, "composite"),
			Claim:      slices.Contains(r.Categories, "claim"),
			aliases:    append([]string{strings.ToLower(r.Kind), r.Name, r.SingularName}, r.ShortNames...),
			stored:     slices.Contains(r.Verbs, "list") && slices.Contains(r.Verbs, "delete"),
		}
		s.kinds[gk] = k
	}
	if k.versions = append(k.versions, gv.Version); len(k.versions) == 1 || preferred {
		k.Resource = gv.WithResource(r.Name)
	}
}

// Kind returns a kind, or nil where the cluster does not serve it.
func (c *Cluster) Kind(gk object.GroupKind) *Kind { return c.kinds[gk] }

func (c *Cluster) isXR(gk object.GroupKind) bool { return c.kinds[gk] != nil && c.kinds[gk].XR }

// kindsWhere returns the served kinds that pass a test, sorted.
func (c *Cluster) kindsWhere(keep func(*Kind) bool) []*Kind {
	var found []*Kind
	for _, k := range c.kinds {
		if keep(k) {
			found = append(found, k)
		}
	}
	slices.SortFunc(found, func(a, b *Kind) int { return strings.Compare(a.String(), b.String()) })
	return found
}

// scoped takes the namespace off a reference to a cluster-scoped object. An
// owner reference, say, does not tell which scope its owner has.
func (c *Cluster) scoped(ref object.Ref) object.Ref {
	if k := c.kinds[ref.GroupKind]; k != nil && !k.Namespaced {
		ref.Namespace = ""
	}
	return ref
}

// String returns the name that kubectl and RBAC rules have for the kind.
func (k *Kind) String() string { return k.Resource.GroupResource().String() }

// Ref returns a reference to an object of the kind.
func (k *Kind) Ref(namespace, name string) object.Ref {
	if !k.Namespaced {
		namespace = ""
	}
	return object.NewRef(k.Resource.GroupVersion().String(), k.Kind, namespace, name)
}

// in returns the kind's resource in an API version, where that is served.
// Fields differ between versions, and a Composition is written for one.
func (k *Kind) in(apiVersion string) schema.GroupVersionResource {
	resource := k.Resource
	if version := schema.FromAPIVersionAndKind(apiVersion, "").Version; slices.Contains(k.versions, version) {
		resource.Version = version
	}
	return resource
}

func (k *Kind) isRoot() bool { return k.XR || k.Claim }
