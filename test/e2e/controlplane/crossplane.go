//go:build e2e

package controlplane

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// provider-kubernetes has no flags for its ports.
const (
	providerMetricsPort port = 8080
	providerWebhookPort port = 9443
)

// Crossplane is a user of its own, so that a test can narrow its rights.
const crossplaneRights = `
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: crossplane}
rules: [{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: crossplane}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: crossplane}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: crossplane}]
`

func (cp *ControlPlane) installProvider(ctx context.Context) error {
	for _, p := range []port{providerMetricsPort, providerWebhookPort} {
		if err := p.free(ctx); err != nil {
			return fmt.Errorf("provider-kubernetes needs port %s, so stop whatever has it: %w", p, err)
		}
	}

	crds, err := read(cp.Programs.providerSource, "package/crds/*.yaml")
	if err != nil {
		return err
	}
	for _, crd := range crds {
		if webhook, ok, _ := unstructured.NestedFieldNoCopy(crd.Object, "spec", "conversion", "webhook"); ok {
			cp.redirect(webhook, providerWebhookPort)
		}
	}
	return cp.Home.Install(ctx, crds...)
}

func (cp *ControlPlane) installCrossplane(ctx context.Context) error {
	crds, err := read(cp.Programs.crossplaneSource, "cluster/crds/*.yaml")
	if err != nil {
		return err
	}
	if err := cp.Home.Install(ctx, crds...); err != nil {
		return err
	}

	cp.webhookPort = cp.freePort(ctx)
	configs, err := read(cp.Programs.crossplaneSource, "cluster/webhookconfigurations/usage.yaml")
	if err != nil {
		return err
	}
	webhooks, _ := configs[0].Object["webhooks"].([]any)
	for _, webhook := range webhooks {
		cp.redirect(webhook, cp.webhookPort)
	}
	if err := cp.Home.Put(ctx, configs...); err != nil {
		return err
	}

	return cp.Home.PutYAML(ctx, crossplaneRights)
}

// StartCrossplane runs Crossplane's RBAC manager, provider-kubernetes and Crossplane.
func (cp *ControlPlane) StartCrossplane(ctx context.Context) error {
	if err := cp.writeRoles(ctx); err != nil {
		return err
	}
	_, err := cp.run(ctx, command{
		name:  "provider-kubernetes",
		args:  []string{cp.Programs.Provider},
		env:   []string{"KUBECONFIG=" + cp.Home.Kubeconfig, "TLS_SERVER_CERTS_DIR=" + cp.Dir},
		ready: providerWebhookPort.listening,
	})
	if err != nil {
		return err
	}

	kubeconfig, err := cp.KubeconfigAs("crossplane", "crossplane")
	if err != nil {
		return err
	}
	cp.metricsPort = cp.freePort(ctx)
	args := []string{
		cp.Programs.Crossplane, "core", "start", "--package-runtime=External", "--xpkg-cache-dir=" + cp.path("xpkg"),
		"--tls-server-certs-dir=" + cp.Dir, "--tls-client-certs-dir=" + cp.Dir,
		"--webhook-port=" + cp.webhookPort.String(), "--metrics-port=" + cp.metricsPort.String(), "--health-probe-port=0",
		// Every scenario starts at once, which a small machine takes better in turns.
		"--max-concurrent-reconciles=10",
	}
	if !cp.Throttle {
		args = append(args, "--circuit-breaker-burst=1000000")
	}
	_, err = cp.run(ctx, command{name: "crossplane", args: args, env: []string{"KUBECONFIG=" + kubeconfig}, ready: cp.webhookPort.listening})
	return err
}

// redirect points a webhook at a local port in place of a Service.
func (cp *ControlPlane) redirect(webhook any, p port) {
	fields, _ := webhook.(map[string]any)
	path, _, _ := unstructured.NestedString(fields, "clientConfig", "service", "path")
	fields["clientConfig"] = map[string]any{
		"url":      "https://" + p.address() + path,
		"caBundle": base64.StdEncoding.EncodeToString(cp.Home.ca),
	}
}

// read decodes the files under dir that match a pattern.
func read(dir, pattern string) ([]*unstructured.Unstructured, error) {
	paths, err := filepath.Glob(filepath.Join(dir, pattern))
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("cannot find %s in %s", pattern, dir)
	}
	var all []*unstructured.Unstructured
	for _, path := range paths {
		stream, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		objs, err := Decode(string(stream))
		if err != nil {
			return nil, err
		}
		all = append(all, objs...)
	}
	return all, nil
}
