//go:build e2e

package controlplane

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	kubernetesVersion = "1.34.3"
	etcdVersion       = "3.4.16"
)

// Programs are the paths of the programs that the tests need.
type Programs struct {
	Etcd, APIServer, ControllerManager, Kubectl string
	Crossplane, Provider, Templating            string

	// The source trees hold the CRDs and the webhook's configuration.
	crossplaneSource, providerSource string
}

// FindPrograms finds, builds or installs the programs for the repository at root.
func FindPrograms(ctx context.Context, root string) (Programs, error) {
	var errs []error
	keep := func(path string, err error) string {
		errs = append(errs, err)
		return path
	}
	tool := func(args ...string) string {
		return keep(Output(ctx, root, append([]string{filepath.Join(root, "hack", "tool")}, args...)...))
	}

	p := Programs{
		Etcd:              keep(kubernetesProgram(ctx, "etcd")),
		APIServer:         keep(kubernetesProgram(ctx, "kube-apiserver")),
		ControllerManager: keep(kubernetesProgram(ctx, "kube-controller-manager")),
		Kubectl:           keep(kubernetesProgram(ctx, "kubectl")),
	}
	// Say what is missing before spending minutes on the builds.
	if err := errors.Join(errs...); err != nil {
		return p, err
	}
	p.Crossplane = tool("crossplane")
	p.Provider = tool("provider-kubernetes")
	p.Templating = tool("function-go-templating")
	p.crossplaneSource = tool("crossplane", "--source")
	p.providerSource = tool("provider-kubernetes", "--source")
	return p, errors.Join(errs...)
}

func kubernetesProgram(ctx context.Context, name string) (string, error) {
	if path, err := exec.LookPath(name); err == nil {
		return path, nil
	}

	cache := os.Getenv("XDG_CACHE_HOME")
	if cache == "" {
		cache = filepath.Join(os.Getenv("HOME"), ".cache")
	}
	prefix := filepath.Join(cache, "function-deletion-order", "k8s")
	path := filepath.Join(prefix, "bin", name)
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}

	if _, err := exec.LookPath("micromamba"); err != nil {
		return "", fmt.Errorf("cannot find %s: put it on PATH (Kubernetes %s, etcd %s or later), or install micromamba, which fetches it from conda-forge", name, kubernetesVersion, etcdVersion)
	}
	fmt.Fprintf(os.Stderr, "Installing Kubernetes %s and etcd from conda-forge, once.\n", kubernetesVersion)
	_, err := Output(ctx, "", "micromamba", "create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge",
		"kubernetes-server="+kubernetesVersion, "kubernetes-client="+kubernetesVersion, "etcd="+etcdVersion)
	return path, err
}

// Output runs a program in dir to its end, and returns what it printed.
func Output(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("cannot run %s: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}
