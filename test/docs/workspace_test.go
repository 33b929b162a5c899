//go:build e2e

package docs

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	"k8s.io/klog/v2"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

// exampleRegistry stands for the reader's own in the manual and in deploy/.
const exampleRegistry = "registry.example.org"

// A workspace is a reader's machine: a folder to work in, a registry, and perhaps a cluster.
type workspace struct {
	dir, bin, registry string
	env                []string
	cluster            *controlplane.ControlPlane
}

// newWorkspace copies the repository to a path within a new folder.
func newWorkspace(t *testing.T, path string) *workspace {
	t.Helper()
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	w := &workspace{dir: t.TempDir(), bin: t.TempDir(), registry: server.Listener.Addr().String()}

	names := repo.Output(t, exec.CommandContext(t.Context(), "git", "-C", repo.Path(), "ls-files", "-z", "--cached", "--others", "--exclude-standard"))
	for name := range strings.SplitSeq(strings.TrimSuffix(string(names), "\x00"), "\x00") {
		content, err := os.ReadFile(repo.Path(name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasPrefix(name, "deploy/") {
			content = bytes.ReplaceAll(content, []byte(exampleRegistry), []byte(w.registry))
		}
		writeFile(t, filepath.Join(w.dir, path, name), string(content))
	}

	// No command may find the logins or the cluster of whoever runs the test. With a
	// kubeconfig that has no server, kubectl would try localhost:8080, so it is on PATH only beside a cluster.
	config := t.TempDir()
	writeFile(t, filepath.Join(config, "config.json"), "{}")
	t.Setenv("DOCKER_CONFIG", config)
	writeFile(t, filepath.Join(w.bin, "kubectl"), "#!/bin/sh\necho 'Mark this block: sh cluster' >&2; exit 99\n")
	w.env = append(os.Environ(), "GOBIN="+w.bin, "PATH="+w.bin+string(os.PathListSeparator)+os.Getenv("PATH"),
		"KUBECONFIG="+filepath.Join(config, "none"), "KUBECACHEDIR="+config, "KUBERNETES_SERVICE_HOST=", "KUBERNETES_SERVICE_PORT=", "MAKEFLAGS=", "MAKELEVEL=")
	return w
}

// startCluster runs a control plane, unless the workspace has one.
func (w *workspace) startCluster(t *testing.T, functions bool) {
	t.Helper()
	if w.cluster != nil {
		return
	}
	ctrllog.SetLogger(klog.Background())
	programs, err := controlplane.FindPrograms(t.Context(), repo.Path())
	if err != nil {
		t.Fatal(err)
	}
	if w.cluster, err = controlplane.Start(t.Context(), controlplane.Options{Dir: t.TempDir(), Programs: programs}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.cluster.Stop)
	// Crossplane's chart makes this.
	if err := w.cluster.Home.PutYAML(t.Context(), "apiVersion: v1\nkind: Namespace\nmetadata: {name: crossplane-system}"); err != nil {
		t.Fatal(err)
	}
	if err := w.cluster.StartCrossplane(t.Context()); err != nil {
		t.Fatal(err)
	}
	if functions {
		_, templating := w.cluster.AddFunction(t.Context(), "function-go-templating", programs.Templating)
		_, ours := w.cluster.AddFunction(t.Context(), "function-deletion-order", filepath.Join(w.bin, "function-deletion-order"), "--metrics-address=")
		if err := errors.Join(templating, ours, w.cluster.StartGarbageCollector(t.Context())); err != nil {
			t.Fatal(err)
		}
	}
	kubectl := filepath.Join(w.bin, "kubectl")
	if err := errors.Join(os.Remove(kubectl), os.Symlink(programs.Kubectl, kubectl)); err != nil {
		t.Fatal(err)
	}
	w.env = append(w.env, "KUBECONFIG="+w.cluster.Home.Kubeconfig)
}

// run returns all that a script prints. The script stops at the first command that fails.
func (w *workspace) run(t *testing.T, script string, want int) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "bash", "-e", "-o", "pipefail", "-c", strings.ReplaceAll(script, exampleRegistry, w.registry))
	cmd.Dir, cmd.Env = w.dir, w.env
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != want {
		t.Fatalf("%s\nwant exit code %d, got %v and:\n%s", script, want, err, out)
	}
	t.Logf("%s\n%s", script, out)
	return string(out)
}

// writeFile makes every file executable, as the scripts under hack/ must be.
func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o700)); err != nil { //nolint:gosec // See above.
		t.Fatal(err)
	}
}
