//go:build e2e

package render

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/grpc/credentials/insecure"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
	"github.com/functiondeletionorder/function-deletion-order/test/program"
)

const (
	vpc       = "{apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, metadata: {annotations: {KEY: vpc}}, spec: {forProvider: {}}}\n"
	subnet    = "---\n{apiVersion: ec2.aws.upbound.io/v1beta1, kind: Subnet, metadata: {annotations: {KEY: %s}}, spec: {forProvider: {%s}}}\n"
	selectVPC = "vpcIdSelector: {matchControllerRef: true}"
	autoReady = "  - step: ready\n    functionRef: {name: crossplane-contrib-function-auto-ready}\n"

	observedVPC = `{apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, metadata: {name: main, annotations: {crossplane.io/composition-resource-name: vpc}},
  status: {atProvider: {id: vpc-0a1b2c3d}, conditions: [{type: Ready, status: "True"}]}}`
)

func templateStep(function, template string) string {
	template = strings.ReplaceAll(template, "KEY", "gotemplating.fn.crossplane.io/composition-resource-name")
	return fmt.Sprintf("  - step: compose\n    functionRef: {name: %s}\n    input: {apiVersion: gotemplating.fn.crossplane.io/v1beta1, kind: GoTemplate, source: Inline, inline: {template: %q}}\n", function, template)
}

func templating(template string) string { return templateStep("function-go-templating", template) }

func ifReady(key, then string) string {
	return fmt.Sprintf("{{ if eq (dig `resources` `%s` dict .observed | getResourceCondition `Ready`).Status `True` }}\n%s{{ end }}\n", key, then)
}

// shopFolder writes a Shop, its Composition with these steps, and more files.
func shopFolder(t *testing.T, steps string, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	write := func(name, content string) {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("xr.yaml", "apiVersion: example.org/v1\nkind: Shop\nmetadata: {name: prod}\n")
	write("composition.yaml", "apiVersion: apiextensions.crossplane.io/v1\nkind: Composition\nmetadata: {name: shop}\nspec:\n"+
		"  compositeTypeRef: {apiVersion: example.org/v1, kind: Shop}\n  mode: Pipeline\n  pipeline:\n"+steps)
	for name, content := range files {
		write(name, content)
	}
	return dir
}

func TestOwnComposition(t *testing.T) {
	served, err := program.Start(t.Context(), insecure.NewCredentials(), io.Discard, repo.Tool(t, "function-go-templating"), "--insecure")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(served.Stop)

	growing := templating(vpc+ifReady("vpc", fmt.Sprintf(subnet, "a", selectVPC))+ifReady("a", fmt.Sprintf(subnet, "b", selectVPC))) + autoReady
	copiesID := templating(vpc + "{{ with dig `resources` `vpc` `resource` `status` `atProvider` `id` `` .observed }}\n" + fmt.Sprintf(subnet, "a", "vpcId: {{ . }}") + "{{ end }}")
	subnetCalled := func(name string) string { return templating(vpc + fmt.Sprintf(subnet, "'{{ "+name+" }}'", selectVPC)) }

	type want struct {
		arrows []string
		ready  bool
	}
	cases := map[string]struct {
		reason, steps string
		files         map[string]string
		variables     []string
		want          want
	}{
		"OnePass": {reason: "The first reconcile has only the VPC.", steps: growing},
		"Steady": {
			reason: "At rest it has both subnets, and the XR is ready.",
			steps:  growing, variables: []string{"STEADY=1"},
			want: want{arrows: []string{"a -> vpc", "b -> vpc"}, ready: true},
		},
		"SteadyAfterScaffolding": {
			reason: "What is composed only in passing is not held, though a resource that stays selects it.",
			steps: templating("{{ if not (dig `resources` `a` false .observed) }}\n"+vpc+"{{ end }}\n"+fmt.Sprintf(subnet, "a", selectVPC)) +
				autoReady,
			variables: []string{"STEADY=1"},
			want:      want{ready: true},
		},
		"Observed": {
			reason: "A subnet copies the id that only the observed VPC has.",
			steps:  copiesID, files: map[string]string{"observed.yaml": observedVPC},
			want: want{arrows: []string{"a -> vpc"}},
		},
		"ObservedAndSteady": {
			reason: "The id stays through every pass.",
			steps:  copiesID + autoReady, files: map[string]string{"observed/vpc.yaml": observedVPC}, variables: []string{"STEADY=1"},
			want: want{arrows: []string{"a -> vpc"}, ready: true},
		},
		"Required": {
			reason: "A step gets the resource that it requires.",
			steps: subnetCalled("(index .requiredResources.settings.items 0).resource.data.zone") +
				"    requirements: {requiredResources: [{requirementName: settings, apiVersion: v1, kind: ConfigMap, namespace: default, name: settings}]}\n",
			files: map[string]string{"required.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {namespace: default, name: settings}\ndata: {zone: west}\n"},
			want:  want{arrows: []string{"west -> vpc"}},
		},
		"XRD": {
			reason: "The XR gets its defaults.",
			steps:  subnetCalled(".observed.composite.resource.spec.zone"),
			files: map[string]string{
				"definition.yaml": `apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata: {name: shops.example.org}
spec: {scope: Cluster, group: example.org, names: {kind: Shop, plural: shops}, versions: [{name: v1, served: true, referenceable: true,
  schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {zone: {type: string, default: east}}}}}}}]}`,
				"xr.yaml": "apiVersion: example.org/v1\nkind: Shop\nmetadata: {name: prod}\nspec: {}\n",
			},
			want: want{arrows: []string{"east -> vpc"}},
		},
		"AnotherXR": {
			reason: "XR names a file in place of xr.yaml.",
			steps:  subnetCalled(".observed.composite.resource.metadata.name"),
			files:  map[string]string{"dev.yaml": "apiVersion: example.org/v1\nkind: Shop\nmetadata: {name: dev}\n"}, variables: []string{"XR=FOLDER/dev.yaml"},
			want: want{arrows: []string{"dev -> vpc"}},
		},
		"Flags": {
			reason: "FLAGS go to crossplane render.",
			steps:  subnetCalled(".context.zone"), variables: []string{"FLAGS=--context-values=zone=north"},
			want: want{arrows: []string{"north -> vpc"}},
		},
		"PatchAndTransform": {
			reason: "It is built in too.",
			steps: "  - step: compose\n    functionRef: {name: patches}\n    input: {apiVersion: pt.fn.crossplane.io/v1beta1, kind: Resources, resources: [\n" +
				"      {name: vpc, base: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, spec: {forProvider: {}}}},\n" +
				"      {name: a, base: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: Subnet, spec: {forProvider: {" + selectVPC + "}}}}]}\n",
			variables: []string{"STEADY=1"},
			want:      want{arrows: []string{"a -> vpc"}, ready: true},
		},
		"AnyOtherFunction": {
			reason: "functions.yaml says where it is.",
			steps:  strings.Replace(templateStep("mine", vpc+fmt.Sprintf(subnet, "a", selectVPC)), "gotemplating.fn.crossplane.io/v1beta1", "example.org/v1", 1),
			files: map[string]string{"functions.yaml": "apiVersion: pkg.crossplane.io/v1\nkind: Function\nmetadata: {name: mine, annotations: " +
				"{render.crossplane.io/runtime: Development, render.crossplane.io/runtime-development-target: '" + served.Address + "'}}\n"},
			want: want{arrows: []string{"a -> vpc"}},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			dir := shopFolder(t, tc.steps+ourStep, tc.files)
			args := []string{"render", "ALL=1", "EXAMPLE=" + dir}
			for _, v := range tc.variables {
				args = append(args, strings.ReplaceAll(v, "FOLDER", dir))
			}
			resources := parse(t, repo.Output(t, repo.Make(t, args...)))
			got := want{arrows: arrows(graphOf(t, resources[1:])), ready: isReady(resources[0])}
			if diff := cmp.Diff(tc.want, got, cmp.AllowUnexported(want{})); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func TestUnusableFolder(t *testing.T) {
	cases := map[string]struct{ folder, want string }{
		"NoSuchFolder":    {folder: "ekss", want: "a folder with xr.yaml and composition.yaml"},
		"UnknownFunction": {folder: shopFolder(t, "  - {step: kcl, functionRef: {name: function-kcl}}\n", nil), want: `"function-kcl", which is not built in`},
		"NoPipeline":      {folder: shopFolder(t, "", nil), want: "mode: Pipeline"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if out, err := repo.Make(t, "render", "EXAMPLE="+tc.folder).CombinedOutput(); err == nil || !strings.Contains(string(out), tc.want) {
				t.Errorf("want an error that says %q: %v\n%s", tc.want, err, out)
			}
		})
	}
}

func isReady(r unstructured.Unstructured) bool {
	conditions, _, _ := unstructured.NestedSlice(r.Object, "status", "conditions")
	for _, c := range conditions {
		if c, _ := c.(map[string]any); c["type"] == "Ready" {
			return c["status"] == "True"
		}
	}
	return false
}
