//go:build e2e

package render

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/test/program"
)

const (
	shopXR = `{apiVersion: example.org/v1, kind: Shop, metadata: {name: prod}}`

	// The database is in a subnet of a composed XR, and names its backup bucket.
	shopResources = `
---
{apiVersion: example.org/v1, kind: Network, metadata: {annotations: {KEY: network}}, spec: {id: prod}}
---
{apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, metadata: {annotations: {KEY: backups}}, spec: {forProvider: {region: eu-west-1}}}
---
{apiVersion: sqs.aws.upbound.io/v1beta1, kind: Queue, metadata: {annotations: {KEY: jobs.fifo}}, spec: {forProvider: {region: eu-west-1}}}
---
apiVersion: rds.aws.upbound.io/v1beta1
kind: Instance
metadata: {annotations: {KEY: database}}
spec: {forProvider: {subnetIdSelector: {matchLabels: {network: prod}}, bucketSelector: {matchControllerRef: true}}}
`
	networkResources = `
---
{apiVersion: ec2.aws.upbound.io/v1beta1, kind: Subnet, metadata: {annotations: {KEY: subnet}, labels: {network: "{{ .observed.composite.resource.spec.id }}"}}, spec: {forProvider: {region: eu-west-1}}}
`
	ourStep = "  - step: order-deletion\n    functionRef: {name: function-deletion-order}\n"
)

func writtenUsage(key, by, of string) string {
	end := func(kind string) string {
		group := map[string]string{"Network": "example.org/v1", "Bucket": "s3.aws.upbound.io/v1beta1", "Queue": "sqs.aws.upbound.io/v1beta1", "Instance": "rds.aws.upbound.io/v1beta1"}
		return fmt.Sprintf("{apiVersion: %s, kind: %s, resourceSelector: {matchControllerRef: true}}", group[kind], kind)
	}
	return fmt.Sprintf("---\n{apiVersion: protection.crossplane.io/v1beta1, kind: ClusterUsage, metadata: {annotations: {KEY: %s}}, spec: {by: %s, of: %s}}\n", key, end(by), end(of))
}

// renderOwn renders an XR with a template and more steps. It returns a folder with the Composition and the render.
func renderOwn(t *testing.T, xr, kind, template, steps string) (dir string, resources []unstructured.Unstructured) {
	t.Helper()
	dir = t.TempDir()
	template = strings.ReplaceAll(template, "KEY", "gotemplating.fn.crossplane.io/composition-resource-name")
	own := fmt.Sprintf(`apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: %s}
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: %s}
  mode: Pipeline
  pipeline:
  - step: compose
    functionRef: {name: function-go-templating}
    input: {apiVersion: gotemplating.fn.crossplane.io/v1beta1, kind: GoTemplate, source: Inline, inline: {template: %q}}
%s`, strings.ToLower(kind), kind, template, steps)
	write := func(name string, content []byte) {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("xr.yaml", []byte(xr))
	write("composition.yaml", []byte(own))
	rendered := renderAll(t, dir)
	write("rendered.yaml", rendered)
	return dir, parse(t, rendered)
}

// The migration of docs/audit.md, with the real crossplane render.
func TestAudit(t *testing.T) {
	built, err := program.Build(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	run := func(want int, args ...string) string {
		t.Helper()
		var stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), built, args...)
		cmd.Stderr = &stderr
		out, err := cmd.Output()
		if exit := (*exec.ExitError)(nil); (err != nil && !errors.As(err, &exit)) || cmd.ProcessState.ExitCode() != want {
			t.Fatalf("%s: want exit code %d, got %v and:\n%s%s", args[0], want, err, out, &stderr)
		}
		return string(out)
	}
	usages := writtenUsage("in-network", "Instance", "Network") + writtenUsage("drain-first", "Queue", "Instance") + writtenUsage("empty-first", "Bucket", "Instance")
	before, resources := renderOwn(t, shopXR, "Shop", shopResources+usages, "")
	composed, err := resources[slices.IndexFunc(resources, func(r unstructured.Unstructured) bool { return r.GetKind() == "Network" })].MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	network, _ := renderOwn(t, string(composed), "Network", networkResources, ourStep)

	text := run(2, "audit", before, network)
	for _, want := range []string{"inferred: Usage in-network", "missing: Usage drain-first", "reversed: Usage empty-first"} {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
	_, pasted, _ := strings.Cut(text, "\n    input:\n")
	after, resources := renderOwn(t, shopXR, "Shop", shopResources, ourStep+"    input:\n"+pasted)
	if diff := cmp.Diff([]string{"backups -> database", "jobs.fifo -> database"}, arrows(graphOf(t, resources))); diff != "" {
		t.Errorf("the Usages of the pasted rules: -want, +got:\n%s", diff)
	}

	run(0, "audit", after, network, "--usages", before)
	run(0, "explain", "--strict", after, network)
	// Without the network's resources, nothing shows that the database is in it.
	run(2, "audit", after, "--usages", before)
	run(2, "explain", "--strict", after)
}
