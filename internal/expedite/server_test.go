package expedite

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/internal/kube"
)

// A server is an API server that answers from a table, and records writes. It
// serves Database and Platform, which are cluster-scoped, and App and Bucket.
type server struct {
	// answers has, for the last part of a path, the YAML to answer with or an HTTP status.
	answers map[string]any

	mu     sync.Mutex
	writes []string
}

// notServed is the 404 of an API that has gone since it was discovered.
const notServed = -http.StatusNotFound

func (s *server) connect(t *testing.T) *kube.Cluster {
	t.Helper()
	h := httptest.NewServer(s)
	t.Cleanup(h.Close)
	c, err := kube.New(&rest.Config{Host: h.URL}, "")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	name := path.Base(r.URL.Path)
	answer, ok := s.answers[name]

	switch {
	case r.URL.Path == "/apis/example.org/v1":
		answer = `{apiVersion: v1, kind: APIResourceList, resources: [
			{name: databases/status, kind: Database}, {name: databases, kind: Database}, {name: platforms, kind: Platform},
			{name: apps, kind: App, namespaced: true}, {name: buckets, kind: Bucket, namespaced: true}]}`
	case r.URL.Query().Has("watch"):
		w.(http.Flusher).Flush() //nolint:forcetypeassert // The test server's writer is one.
		<-r.Context().Done()
		return
	case r.Method != http.MethodGet:
		s.record(r, name)
		if !ok {
			answer = `{}`
		}
	case !ok:
		answer = http.StatusNotFound
	}

	if code, failed := answer.(int); failed {
		if code == notServed {
			code, name = http.StatusNotFound, ""
		}
		w.WriteHeader(code)
		answer = fmt.Sprintf(`{apiVersion: v1, kind: Status, status: Failure, code: %d, message: cannot get resource, details: {name: %q}}`, code, name)
	}
	body := parse(fmt.Sprint(answer))
	if body.GetKind() == "" {
		body.SetGroupVersionKind(metav1.SchemeGroupVersion.WithKind("PartialObjectMetadata"))
	}
	if err := json.NewEncoder(w).Encode(body.Object); err != nil {
		panic(http.ErrAbortHandler)
	}
}

func (s *server) record(r *http.Request, name string) {
	var body struct {
		metav1.DeleteOptions

		Metadata metav1.ObjectMeta `json:"metadata"`
	}
	if err := json.NewDecoder(r.Body).Decode(&body); err != nil {
		panic(err)
	}
	var write string
	switch m := body.Metadata; {
	case r.Method == http.MethodDelete:
		write = fmt.Sprintf("delete %s %s if %s@%s", name, *body.PropagationPolicy, *body.Preconditions.UID, *body.Preconditions.ResourceVersion)
	case m.Labels["crossplane.io/in-use"] == "true":
		write = fmt.Sprintf("label %s if %s@%s", name, m.UID, m.ResourceVersion)
	case m.Annotations[AnnotationUserGone] != "":
		write = fmt.Sprintf("touch %s if %s", name, m.UID)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.writes = append(s.writes, write)
}

func (s *server) written() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.writes)
}

func parse(text string) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(strings.ReplaceAll(text, "\t", " ")), &u.Object); err != nil {
		panic(err)
	}
	return u
}
