//go:build e2e

package xpkg

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
)

func TestGoInstallFromAClone(t *testing.T) {
	clone, bin, certs := t.TempDir(), t.TempDir(), t.TempDir()
	repo.Output(t, exec.CommandContext(t.Context(), "git", "clone", repo.Path(), clone))

	install := exec.CommandContext(t.Context(), "go", "install", ".")
	install.Dir, install.Env = clone, append(os.Environ(), "GOBIN="+bin)
	repo.Output(t, install)

	server := exec.CommandContext(t.Context(), filepath.Join(bin, "function-deletion-order"))
	checkServes(t, server, certs, writeCertificates(t, certs))
}
