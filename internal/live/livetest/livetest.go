// Package livetest is a small API server on loopback, for tests of what reads from a cluster. It has
// no controllers: a delete only marks its object, and the test decides what happens next.
package livetest

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// A Request is what the server was asked.
type Request struct {
	// Verb is as in an RBAC rule.
	Verb, Kind, Namespace, Name string
	// Whole is set where more than metadata was asked for.
	Whole   bool
	Options metav1.DeleteOptions
}

// A Server holds objects of the kinds in kinds.go.
type Server struct {
	// Kubeconfig is the path of a kubeconfig for the server, whose namespace is team-a.
	Kubeconfig string

	mu        sync.Mutex
	objects   map[string]*unstructured.Unstructured
	requests  []Request
	sent      []string
	intercept func(Request) error
}

// Start serves some objects until the test ends.
func Start(tb testing.TB, objects ...Object) *Server {
	tb.Helper()
	s := &Server{Kubeconfig: filepath.Join(tb.TempDir(), "kubeconfig"), objects: map[string]*unstructured.Unstructured{}}
	s.Put(objects...)
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	tb.Cleanup(server.Close)
	const kubeconfig = `{apiVersion: v1, kind: Config, current-context: c, contexts: [{name: c, context: {cluster: c, namespace: team-a}}], clusters: [{name: c, cluster: {server: %q}}]}`
	if err := os.WriteFile(s.Kubeconfig, fmt.Appendf([]byte("---\n"), kubeconfig, server.URL), 0o600); err != nil {
		tb.Fatal(err)
	}
	return s
}

// Put adds objects, in place of any with the same kind, namespace and name.
func (s *Server) Put(objects ...Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, o := range objects {
		s.objects[key(o.u.GetKind(), o.u.GetNamespace(), o.u.GetName())] = o.u.DeepCopy()
	}
}

// Remove takes objects away.
func (s *Server) Remove(objects ...Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, o := range objects {
		delete(s.objects, key(o.u.GetKind(), o.u.GetNamespace(), o.u.GetName()))
	}
}

func key(kind, namespace, name string) string { return kind + "/" + namespace + "/" + name }

// Intercept sets a function that sees each request first, and may fail it. It also answers reviews of access, as the verb "may delete".
func (s *Server) Intercept(f func(Request) error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = f
}

// Forbidden is the error for a request that the user has no right to.
func Forbidden(r Request) error {
	return kerrors.NewForbidden(schema.GroupResource{Resource: r.Kind}, r.Name, fmt.Errorf("you cannot %s", r.Verb))
}

// Requests returns the requests with one of some verbs.
func (s *Server) Requests(verbs ...string) []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.requests), func(r Request) bool { return !slices.Contains(verbs, r.Verb) })
}

// Sent returns the names of the objects that the server has sent, once for each time.
func (s *Server) Sent() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.sent)
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	response, err := s.respond(r)
	if status, ok := err.(kerrors.APIStatus); ok {
		failure := status.Status()
		failure.APIVersion, failure.Kind, response = "v1", "Status", &failure
		w.WriteHeader(int(failure.Code))
	} else if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	if err := json.NewEncoder(w).Encode(response); err != nil {
		panic(http.ErrAbortHandler)
	}
}

func (s *Server) respond(r *http.Request) (any, error) {
	if document := discover(r.URL.Path); document != nil {
		return document, nil
	}
	request, k := parse(r)
	if strings.HasSuffix(r.URL.Path, "/selfsubjectaccessreviews") {
		request = Request{Verb: "may delete"}
	} else if k == nil {
		return nil, fmt.Errorf("%s is not served", r.URL.Path)
	}
	s.mu.Lock()
	s.requests = append(s.requests, request)
	intercept := s.intercept
	s.mu.Unlock()
	var err error
	if intercept != nil {
		err = intercept(request)
	}
	if k == nil {
		return map[string]any{"apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectAccessReview", "status": map[string]any{"allowed": err == nil}}, nil
	}
	if err != nil {
		return nil, err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	u := s.objects[key(k.name, request.Namespace, request.Name)]
	switch {
	case request.Verb == "list":
		return s.list(r, k, request)
	case request.Verb != "get" && request.Verb != "delete":
		return nil, Forbidden(request)
	case u == nil:
		return nil, kerrors.NewNotFound(schema.GroupResource{Resource: k.plural()}, request.Name)
	case request.Verb == "get":
	case request.Options.Preconditions != nil && *request.Options.Preconditions.UID != u.GetUID():
		return nil, kerrors.NewConflict(schema.GroupResource{Resource: k.plural()}, request.Name, fmt.Errorf("the UID is %s", u.GetUID()))
	default:
		u.SetDeletionTimestamp(&metav1.Time{Time: time.Now()})
	}
	return s.send(u, request), nil
}

func parse(r *http.Request) (Request, *kind) {
	for _, k := range served() {
		path, ok := strings.CutPrefix(r.URL.Path, k.prefix()+"/")
		parts := strings.Split(path, "/")
		request := Request{Verb: strings.ToLower(r.Method), Kind: k.name, Whole: !strings.Contains(r.Header.Get("Accept"), "PartialObjectMetadata")}
		if len(parts) > 2 && parts[0] == "namespaces" {
			request.Namespace, parts = parts[1], parts[2:]
		}
		if !ok || parts[0] != k.plural() {
			continue
		}
		switch {
		case len(parts) > 1:
			request.Name = parts[1]
		case r.URL.Query().Get("watch") != "":
			request.Verb = "watch"
		default:
			request.Verb = "list"
		}
		_ = json.NewDecoder(r.Body).Decode(&request.Options)
		return request, &k
	}
	return Request{}, nil
}

func (s *Server) list(r *http.Request, k *kind, request Request) (any, error) {
	selector, err := labels.Parse(r.URL.Query().Get("labelSelector"))
	if err != nil {
		return nil, kerrors.NewBadRequest(err.Error())
	}
	name := strings.TrimPrefix(r.URL.Query().Get("fieldSelector"), "metadata.name=")
	items := []any{}
	for _, id := range slices.Sorted(maps.Keys(s.objects)) {
		u := s.objects[id]
		if u.GetKind() == k.name && (request.Namespace == "" || u.GetNamespace() == request.Namespace) &&
			(name == "" || name == u.GetName()) && selector.Matches(labels.Set(u.GetLabels())) {
			items = append(items, s.send(u, request))
		}
	}
	list := map[string]any{"apiVersion": k.apiVersion, "kind": k.name + "List", "metadata": map[string]any{"resourceVersion": "1"}, "items": items}
	if !request.Whole {
		list["apiVersion"], list["kind"] = "meta.k8s.io/v1", "PartialObjectMetadataList"
	}
	return list, nil
}

func (s *Server) send(u *unstructured.Unstructured, request Request) map[string]any {
	s.sent = append(s.sent, u.GetName())
	fields := u.DeepCopy().Object
	if request.Whole {
		return fields
	}
	return map[string]any{"apiVersion": "meta.k8s.io/v1", "kind": "PartialObjectMetadata", "metadata": fields["metadata"]}
}

// UID returns the UID that an object has unless it is made again.
func UID(kind, name string) types.UID { return types.UID(kind + "-" + name) }
