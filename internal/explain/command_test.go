package explain

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/test/corpus"
	"github.com/functiondeletionorder/function-deletion-order/test/golden"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func TestOutputs(t *testing.T) {
	rendered, stuck := []string{"testdata/rendered.yaml"}, []string{"testdata/stuck.yaml"}
	for file, c := range map[string]Command{
		"rendered.txt":   {Flags: load.Flags{Paths: rendered}, Output: "text"},
		"rendered.edges": {Flags: load.Flags{Paths: rendered}, Output: "edges"},
		"rendered.mmd":   {Flags: load.Flags{Paths: rendered}, Output: "mermaid"},
		"rendered.dot":   {Flags: load.Flags{Paths: rendered}, Output: "dot"},
		"story.txt":      {Flags: load.Flags{Paths: rendered}, Output: "text", Resource: "config"},
		"stuck.txt":      {Flags: load.Flags{Paths: stuck}, Output: "text"},
		"stuck.json":     {Flags: load.Flags{Paths: stuck}, Output: "json"},
	} {
		t.Run(file, func(t *testing.T) { golden.Check(t, "testdata/want/"+file, mustOutput(t, c, "")) })
	}
}

func TestNoOutputHasASecretsData(t *testing.T) {
	for _, format := range []string{"text", "edges", "json", "mermaid", "dot"} {
		out := mustOutput(t, Command{Flags: load.Flags{Paths: []string{"testdata/stuck.yaml"}}, Output: format}, "")
		if strings.Contains(out, "hunter2") || strings.Contains(out, "aHVudGVyMg") {
			t.Errorf("%s has the token:\n%s", format, out)
		}
	}
}

func TestTextFitsEightyColumns(t *testing.T) {
	cases := []harness.Case{platform(200)}
	for _, c := range corpus.All() {
		cases = append(cases, c.Case)
	}
	for _, c := range cases {
		objects, _ := cluster(t, c)
		for _, input := range [][]harness.Object{objects, beingDeleted(objects)} {
			for line := range strings.Lines(mustOutput(t, Command{Output: "text"}, documents(t, input))) {
				// A name is never broken, and nor is a rule.
				words := strings.Fields(strings.TrimSuffix(line, "\\\n"))
				if len(line) > len("\n")+80 && len(words) > 1 && words[1] != "{resource:" {
					t.Errorf("too long: %s", line)
				}
			}
		}
	}
}

func input(fields string) string {
	return fmt.Sprintf("{apiVersion: %s, kind: Input, %s}", v1beta1.APIVersion, fields)
}

func composition(name, kind, input string) string {
	return fmt.Sprintf(`---
{apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: %s}, spec: {compositeTypeRef: {apiVersion: example.org/v2, kind: %s}, pipeline: [
  {functionRef: {name: function-go-templating}, input: {kind: GoTemplate}}, {functionRef: {name: contrib-function-deletion-order}, input: %s}]}}
`, name, kind, input)
}

func TestInput(t *testing.T) {
	rule := input("rules: [{resource: app-0, uses: [app-1]}]")
	ruled, plain := composition("ruled", "Platform", rule), composition("plain", "Platform", "null")
	cases := map[string]struct {
		flag, beside string
		// choice is a field of the XR that names "ruled".
		choice   string
		wantRule bool
		wantText string
	}{
		"None":                {},
		"OwnFile":             {flag: rule, wantRule: true},
		"Composition":         {flag: composition("other", "Other", input("")) + ruled, wantRule: true},
		"CompositionBeside":   {beside: ruled, wantRule: true},
		"FlagWins":            {flag: plain, beside: ruled},
		"ChosenComposition":   {beside: plain + ruled, choice: "compositionRef", wantRule: true},
		"ChosenRevision":      {beside: plain + strings.Replace(ruled, "kind: Composition", "kind: CompositionRevision", 1), choice: "compositionRevisionRef", wantRule: true},
		"SeveralBeside":       {beside: ruled + plain, wantText: "This is the order with no input"},
		"SeveralInTheFlag":    {flag: ruled + plain, wantText: "may be any of ruled, plain"},
		"ForAnotherKind":      {flag: composition("other", "Other", rule), wantText: "no Composition for Platform demo"},
		"MistypedAPIVersion":  {flag: composition("a", "Platform", "{apiVersion: deletionorder/v1, kind: Input}"), wantText: "cannot order Platform demo: invalid input"},
		"RuleMatchingNothing": {flag: input("rules: [{resource: app-0, uses: [typo]}]"), wantText: "Nothing matches typo in rules[0]"},
		"RulesInACycle":       {flag: input("rules: [{resource: app-., uses: [app-.]}]"), wantText: "cannot order Platform demo: the stated order has a cycle"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			objects, _ := cluster(t, platform(2))
			if tc.choice != "" {
				objects[0] = objects[0].With("ruled", "spec", "crossplane", tc.choice, "name")
			}
			c := Command{Output: "text"}
			if tc.flag != "" {
				c.Input = tempFile(t, tc.flag)
			}
			out, err := output(t, c, documents(t, objects)+tc.beside)
			if err != nil && tc.wantText == "" {
				t.Fatal(err)
			}
			if got := strings.Contains(out, "waits for app-0 (rules[0]; no Usage)"); got != tc.wantRule || !strings.Contains(fmt.Sprint(out, err), tc.wantText) {
				t.Errorf("want the rule: %t, and %q; got error %v and:\n%s", tc.wantRule, tc.wantText, err, out)
			}
		})
	}
}

func TestNeverAnEmptyPlan(t *testing.T) {
	objects, _ := cluster(t, platform(2))
	listing := objects[0].With([]any{map[string]any{"apiVersion": "v1", "kind": "Secret", "name": "s"}}, "spec", "resourceRefs")
	cases := map[string]struct {
		command     Command
		stdin, want string
	}{
		"OnlyAComposition": {stdin: composition("a", "Platform", "null"), want: "the input has no composed resources"},
		"UnrenderedXR":     {stdin: documents(t, objects[:1]) + composition("a", "Platform", "null"), want: "the input has no composed resources"},
		"OnlyTheXR":        {stdin: documents(t, []harness.Object{listing}), want: "the input has Platform demo, but none of its resources"},
		"UnknownXR":        {Command{Flags: load.Flags{XR: "dmeo"}}, documents(t, objects), "nothing in the input belongs to an XR called dmeo; it has Platform demo"},
		"UnknownResource":  {Command{Resource: "ap"}, documents(t, objects), "no resource is called ap; there are app-0, app-1, config, cluster"},
		"AmbiguousName":    {Command{Resource: "gke"}, documents(t, objects), "gke may mean ProviderConfig gke, Cluster gke"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			tc.command.Output = "text"
			if out, err := output(t, tc.command, tc.stdin); out != "" || !strings.HasPrefix(fmt.Sprint(err), tc.want) {
				t.Errorf("want only the error %q, got %v and:\n%s", tc.want, err, out)
			}
		})
	}
}

func TestManyXRs(t *testing.T) {
	first, _ := cluster(t, platform(1))
	second := strings.NewReplacer("demo", "dev", "gke", "gke2", "app-0", "web", "kubeconfig", "kubeconfig2").Replace(documents(t, first))
	stdin := second + documents(t, first)
	want := []string{
		"Platform demo: app-0 -> config  # ProviderConfigs, spec.providerConfigRef: the provider needs the ProviderConfig to delete the Object\n",
		"Platform demo: config -> cluster  # Secrets, spec.credentials.secretRef: the ProviderConfig logs in with a Secret that the Cluster provides\n",
		"Platform dev: config -> cluster  # Secrets, spec.credentials.secretRef: the ProviderConfig logs in with a Secret that the Cluster provides\n",
		"Platform dev: web -> config  # ProviderConfigs, spec.providerConfigRef: the provider needs the ProviderConfig to delete the Object\n",
	}
	if diff := cmp.Diff(want, slices.Collect(strings.Lines(mustOutput(t, Command{Output: "edges"}, stdin)))); diff != "" {
		t.Errorf("all: -want, +got:\n%s", diff)
	}
	got := mustOutput(t, Command{Output: "edges", Flags: load.Flags{XR: "dev"}, Resource: "config"}, stdin)
	if diff := cmp.Diff("web -> config  # ProviderConfigs, spec.providerConfigRef: the provider needs the ProviderConfig to delete the Object\n", got); diff != "" {
		t.Errorf("one: -want, +got:\n%s", diff)
	}
}
