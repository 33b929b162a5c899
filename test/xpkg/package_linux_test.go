//go:build e2e

package xpkg

import (
	"archive/tar"
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
)

const tag = "v0.0.0-test"

func TestPushedPackage(t *testing.T) {
	machines := map[string]elf.Machine{"linux/amd64": elf.EM_X86_64, "linux/arm64": elf.EM_AARCH64}
	images := pushAndPull(t)
	if diff := cmp.Diff(slices.Sorted(maps.Keys(machines)), slices.Sorted(maps.Keys(images))); diff != "" {
		t.Fatalf("platforms: -want, +got:\n%s", diff)
	}

	for platform, image := range images {
		t.Run(platform, func(t *testing.T) {
			file, err := image.ConfigFile()
			if err != nil {
				t.Fatal(err)
			}
			root := unpack(t, image)
			checkManifest(t, root)
			checkDockerfile(t, file.Config)

			program, err := elf.Open(filepath.Join(root, file.Config.Entrypoint[0]))
			if err != nil {
				t.Fatal(err)
			}
			defer program.Close()
			if program.Machine != machines[platform] {
				t.Fatalf("want a program for %s, got %s", machines[platform], program.Machine)
			}
			if platform == "linux/"+runtime.GOARCH {
				checkRuns(t, root, file.Config)
			}
		})
	}
}

func TestPushNeedsARegistry(t *testing.T) {
	out, err := repo.Make(t, "push", "REGISTRY=").CombinedOutput()
	if err == nil || !bytes.Contains(out, []byte("make push REGISTRY=")) {
		t.Errorf("want to be told to name a registry: %v\n%s", err, out)
	}
}

// pushAndPull returns the images that make push left in a registry, by platform.
func pushAndPull(t *testing.T) map[string]v1.Image {
	t.Helper()
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	owner := server.Listener.Addr().String() + "/test"

	// An empty Docker config keeps the user's credential helpers from running.
	config := t.TempDir()
	if err := os.WriteFile(filepath.Join(config, "config.json"), []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("DOCKER_CONFIG", config)
	repo.Output(t, repo.Make(t, "push", "REGISTRY="+owner, "TAG="+tag, "OUT="+t.TempDir()))

	ref, err := name.NewTag(owner + "/function-deletion-order:" + tag)
	if err != nil {
		t.Fatal(err)
	}
	index, err := remote.Index(ref, remote.WithContext(t.Context()))
	if err != nil {
		t.Fatal(err)
	}
	manifest, err := index.IndexManifest()
	if err != nil {
		t.Fatal(err)
	}
	images := map[string]v1.Image{}
	for _, m := range manifest.Manifests {
		if images[m.Platform.String()], err = index.Image(m.Digest); err != nil {
			t.Fatal(err)
		}
	}
	return images
}

// unpack writes the image's files to a new folder, with their modes.
func unpack(t *testing.T, image v1.Image) string {
	t.Helper()
	root := t.TempDir()
	stream := mutate.Extract(image)
	defer stream.Close()
	for files := tar.NewReader(stream); ; {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			return root
		}
		if err != nil {
			t.Fatal(err)
		}
		data, err := io.ReadAll(files)
		if err != nil {
			t.Fatal(err)
		}
		file := filepath.Join(root, filepath.Base(header.Name))
		if err := errors.Join(os.WriteFile(file, data, 0o600), os.Chmod(file, header.FileInfo().Mode())); err != nil {
			t.Fatal(err)
		}
	}
}

func checkManifest(t *testing.T, root string) {
	t.Helper()
	manifest, err := os.ReadFile(filepath.Join(root, "package.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"kind: Function\n", "name: inputs.deletionorder.fn.crossplane.io\n"} {
		if !bytes.Contains(manifest, []byte(want)) {
			t.Errorf("package.yaml lacks %q", want)
		}
	}
}

// checkDockerfile compares the image with the Dockerfile's last stage.
func checkDockerfile(t *testing.T, c v1.Config) {
	t.Helper()
	dockerfile, err := os.ReadFile(repo.Path("Dockerfile"))
	if err != nil {
		t.Fatal(err)
	}
	_, got, _ := strings.Cut(string(dockerfile), "FROM scratch AS image\n")
	want := fmt.Sprintf("COPY --from=build /function /function\nUSER %s\nEXPOSE %s\nENTRYPOINT %q\n",
		c.User, strings.Join(slices.Sorted(maps.Keys(c.ExposedPorts)), " "), c.Entrypoint)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-package, +Dockerfile:\n%s", diff)
	}
}

// checkRuns runs the image's program. As root it can do so as a container
// would: as the image's user, seeing only the image and able to write nothing.
func checkRuns(t *testing.T, root string, c v1.Config) {
	t.Helper()
	var user syscall.Credential
	if _, err := fmt.Sscanf(c.User, "%d:%d", &user.Uid, &user.Gid); err != nil || user.Uid == 0 {
		t.Fatalf("Kubernetes' runAsNonRoot needs a numeric user other than root, got %q", c.User)
	}
	program := filepath.Join(root, c.Entrypoint[0])
	if got := repo.Output(t, exec.CommandContext(t.Context(), program, "--version")); !bytes.Contains(got, []byte(tag)) {
		t.Errorf("--version: want %s, got %s", tag, got)
	}

	certs := filepath.Join(root, "tls")
	client := writeCertificates(t, certs)
	server := exec.CommandContext(t.Context(), program)
	if os.Geteuid() == 0 {
		repo.Output(t, exec.CommandContext(t.Context(), "chmod", "-R", "a+rX,go-w", root))
		server.Path, server.Dir, certs = c.Entrypoint[0], "/", "/tls"
		server.SysProcAttr = &syscall.SysProcAttr{Chroot: root, Credential: &user}
	}
	checkServes(t, server, certs, client)
}
