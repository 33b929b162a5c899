package kube

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
)

const kubeconfig = `
apiVersion: v1
kind: Config
current-context: %q
clusters:
- {name: one, cluster: {server: "https://one.invalid"}}
- {name: two, cluster: {server: "https://two.invalid"}}
contexts:
- {name: one, context: {cluster: one}}
- {name: two, context: {cluster: two, namespace: team-a}}
`

func TestConnect(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	one, two := write("one", fmt.Sprintf(kubeconfig, "one")), write("two", fmt.Sprintf(kubeconfig, "two"))
	missing := filepath.Join(dir, "missing")

	type args struct {
		flags Flags
		env   string
	}
	type want struct{ Host, Namespace, Err string }
	cases := map[string]struct {
		reason string
		args   args
		want   want
	}{
		"Environment":    {"KUBECONFIG names the cluster.", args{env: one}, want{Host: "https://one.invalid", Namespace: "default"}},
		"Flag":           {"The flag comes before KUBECONFIG.", args{Flags{Kubeconfig: two}, one}, want{Host: "https://two.invalid", Namespace: "team-a"}},
		"Context":        {"The flag comes before the current context.", args{Flags{Context: "two"}, one}, want{Host: "https://two.invalid", Namespace: "team-a"}},
		"Nothing":        {"There is no default address.", args{env: missing}, want{Err: ErrNoCluster.Error()}},
		"NoContext":      {"No cluster is picked at random.", args{env: write("none", fmt.Sprintf(kubeconfig, ""))}, want{Err: ErrNoCluster.Error()}},
		"UnknownContext": {"A mistyped context is not replaced by the current one.", args{Flags{Context: "three"}, one}, want{Err: `"three"`}},
		"MissingFile":    {"A mistyped file is not replaced by KUBECONFIG.", args{Flags{Kubeconfig: missing}, one}, want{Err: missing}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			t.Setenv("HOME", dir)
			t.Setenv("KUBECONFIG", tc.args.env)
			t.Setenv("KUBERNETES_SERVICE_HOST", "")
			t.Setenv("KUBERNETES_SERVICE_PORT", "")

			var got want
			switch c, err := tc.args.flags.Connect(); {
			case err == nil:
				got = want{Host: c.Config.Host, Namespace: c.Namespace}
			case tc.want.Err != "" && strings.Contains(err.Error(), tc.want.Err):
				got.Err = tc.want.Err
			default:
				got.Err = err.Error()
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\nConnect(): -want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func TestIsGone(t *testing.T) {
	const status = `{"apiVersion": "v1", "kind": "Status", "status": "Failure", "reason": %q, "code": %d, "details": {"name": %q}}`
	type args struct {
		code              int
		contentType, body string
	}
	cases := map[string]struct {
		reason string
		args   args
		want   bool
	}{
		"Gone":      {"The answer names the object.", args{404, "application/json", fmt.Sprintf(status, "NotFound", 404, "db")}, true},
		"NoVersion": {"A version that is not served says nothing of the object.", args{404, "application/json", fmt.Sprintf(status, "NotFound", 404, "")}, false},
		"NoGroup":   {"Nor does a group that is not served, or a proxy.", args{404, "text/plain", "404 page not found"}, false},
		"Forbidden": {"Nor does a refusal.", args{403, "application/json", fmt.Sprintf(status, "Forbidden", 403, "db")}, false},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Type", tc.args.contentType)
				w.WriteHeader(tc.args.code)
				fmt.Fprint(w, tc.args.body)
			}))
			defer server.Close()
			c, err := New(&rest.Config{Host: server.URL}, "")
			if err != nil {
				t.Fatal(err)
			}
			_, err = c.Metadata.Resource(schema.GroupVersionResource{Group: "example.org", Version: "v1", Resource: "databases"}).Get(t.Context(), "db", metav1.GetOptions{})
			if got := IsGone(err, "db"); got != tc.want {
				t.Errorf("%s\nIsGone(%v) = %t", tc.reason, err, got)
			}
		})
	}
}
