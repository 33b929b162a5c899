//go:build e2e

package controlplane

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// An APIServer is an administrator's uncached client of one API server.
type APIServer struct {
	client.Client

	Config *rest.Config
	// Kubeconfig is the path of an administrator's kubeconfig.
	Kubeconfig string

	url string
	ca  []byte
}

// KubeconfigFor returns a kubeconfig with which user reaches this server.
func (s *APIServer) KubeconfigFor(user *clientcmdapi.AuthInfo) ([]byte, error) {
	return clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"test": {Server: s.url, CertificateAuthorityData: s.ca}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"test": user},
		Contexts:       map[string]*clientcmdapi.Context{"test": {Cluster: "test", AuthInfo: "test"}},
		CurrentContext: "test",
	})
}

// Put creates or updates objects, by server-side apply.
func (s *APIServer) Put(ctx context.Context, objs ...*unstructured.Unstructured) error {
	for _, o := range objs {
		if err := s.Apply(ctx, client.ApplyConfigurationFromUnstructured(o), client.FieldOwner("e2e"), client.ForceOwnership); err != nil {
			return fmt.Errorf("cannot apply %s %s: %w", o.GetKind(), o.GetName(), err)
		}
	}
	return nil
}

// PutYAML is Put for a stream of YAML documents.
func (s *APIServer) PutYAML(ctx context.Context, stream string) error {
	objs, err := Decode(stream)
	if err != nil {
		return err
	}
	return s.Put(ctx, objs...)
}

// AwaitKinds waits until these kinds can be listed.
func (s *APIServer) AwaitKinds(ctx context.Context, kinds ...schema.GroupVersionKind) error {
	for _, gvk := range kinds {
		l := &unstructured.UnstructuredList{}
		l.SetGroupVersionKind(gvk)
		if err := Await(ctx, startupTimeout, func(ctx context.Context) error { return s.List(ctx, l) }); err != nil {
			return err
		}
	}
	return nil
}

// Install creates CRDs and waits until their kinds are served.
func (s *APIServer) Install(ctx context.Context, crds ...*unstructured.Unstructured) error {
	if err := s.Put(ctx, crds...); err != nil {
		return err
	}
	for _, crd := range crds {
		group, _, _ := unstructured.NestedString(crd.Object, "spec", "group")
		kind, _, _ := unstructured.NestedString(crd.Object, "spec", "names", "kind")
		stored, _, _ := unstructured.NestedStringSlice(crd.Object, "status", "storedVersions")
		if err := s.AwaitKinds(ctx, schema.GroupVersionKind{Group: group, Version: stored[0], Kind: kind}); err != nil {
			return err
		}
	}
	return nil
}

// Decode reads a stream of YAML documents.
func Decode(stream string) ([]*unstructured.Unstructured, error) {
	var objs []*unstructured.Unstructured
	for d := yaml.NewYAMLToJSONDecoder(strings.NewReader(stream)); ; {
		var fields map[string]any
		err := d.Decode(&fields)
		if errors.Is(err, io.EOF) {
			return objs, nil
		}
		if err != nil {
			return nil, fmt.Errorf("cannot decode %q: %w", stream, err)
		}
		if len(fields) > 0 {
			objs = append(objs, &unstructured.Unstructured{Object: fields})
		}
	}
}

// Empty returns an object of a kind, with nothing else set.
func Empty(gvk schema.GroupVersionKind) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	u.SetGroupVersionKind(gvk)
	return u
}
