package explain

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/test/golden"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func pipeline(functions ...string) string {
	steps := make([]string, len(functions))
	for i, name := range functions {
		steps[i] = "{functionRef: {name: " + name + "}}"
	}
	return "---\n{apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: main}, spec: {compositeTypeRef: {apiVersion: example.org/v1, kind: Platform}, pipeline: [" +
		strings.Join(steps, ", ") + "]}}\n"
}

func saying(xr harness.Object, reason, message string) harness.Object {
	return xr.With([]any{map[string]any{"type": "DeletionOrdered", "status": "False", "reason": reason, "message": message}}, "status", "conditions")
}

// renamed returns the documents of another XR of the same Composition.
func renamed(documents, name string) string {
	return strings.NewReplacer("demo", name, "name: gke", "name: gke-"+name, "name: app-", "name: "+name+"-app-", "resource-name: app-", "resource-name: app-",
		"name: kubeconfig", "name: kubeconfig-"+name, "name: other", "name: other-"+name).Replace(documents)
}

func TestStrict(t *testing.T) {
	objects, _ := cluster(t, platform(2))
	whole := documents(t, objects)
	withXR := func(xr harness.Object) string { return documents(t, append([]harness.Object{xr}, objects[1:]...)) }
	gap := strings.Replace(documents(t, withoutUsages(objects)), "name: kubeconfig", "name: other", 1)
	part := func(name, other string) string {
		return fmt.Sprintf("---\n{apiVersion: a.example.org/v1, kind: Part, metadata: {name: %s}, spec: {forProvider: {partRef: {name: %s}}}}\n", name, other)
	}
	rendered := func(apiVersion, kind string) string {
		return whole + fmt.Sprintf("---\n{apiVersion: %s, kind: %s, metadata: {name: n, labels: {crossplane.io/composite: demo}, annotations: {crossplane.io/composition-resource-name: inner}}}\n", apiVersion, kind)
	}
	definition := func(apiVersion, kind, group string) string {
		return fmt.Sprintf("---\n{apiVersion: %s, kind: %s, metadata: {name: d}, spec: {group: %s, names: {kind: Network}}}\n", apiVersion, kind, group)
	}
	small, _ := cluster(t, platform(1))
	ruled := composition("main", "Platform", input("rules: [{resource: app-0, uses: [app-1]}]"))

	cases := map[string]struct {
		reason, stdin string
		// want is a phrase on standard error, and is empty where the gate lets the input by.
		want string
	}{
		"Protected": {reason: "With no Composition in the input, nothing is known against it.", stdin: whole},
		"Gap":       {"What cannot be inferred is unprotected.", gap, "reads Secret/kubeconfig, which nothing here produces"},
		"Cycle":     {"An edge gave way.", part("a", "b") + part("b", "a"), "cycle"},
		"Released":  {"Nothing refuses its deletion.", withXR(objects[0].With("cluster", "metadata", "annotations", v1beta1.AnnotationRelease)), "eleased"},
		"Missing": {
			"The order may be incomplete.",
			withXR(objects[0].With([]any{map[string]any{"apiVersion": "v1", "kind": "Secret", "name": "s"}}, "spec", "resourceRefs")),
			"The input lacks 1 resource",
		},
		"StepIsLast":  {reason: "It needs no input.", stdin: whole + pipeline("function-go-templating", "function-deletion-order")},
		"StepMissing": {"The Usages of an older render prove nothing.", whole + pipeline("function-go-templating"), "Composition main has no step"},
		"StepNotLast": {"It cannot see what comes after it.", whole + pipeline("function-deletion-order", "function-auto-ready"), "Make it the last step"},
		"StepUnderAnotherName": {
			reason: "Its Function tells which package it is.",
			stdin:  whole + pipeline("tidy") + "---\n{apiVersion: pkg.crossplane.io/v1, kind: Function, metadata: {name: tidy}, spec: {package: example.org/function-deletion-order:v1}}",
		},
		"EitherComposition":  {"One of them has no step.", whole + pipeline() + composition("other", "Platform", "null"), "may be any of main, other"},
		"ReportByInput":      {"Nothing is enforced.", whole + composition("main", "Platform", input("mode: Report")), "The mode is Report"},
		"ReportByAnnotation": {"The XR overrides its input.", withXR(objects[0].With("Report", "metadata", "annotations", v1beta1.AnnotationMode)), "The mode is Report"},
		"ReportByCondition":  {"Without the Composition, only the condition shows it.", withXR(saying(objects[0], "ReportOnly", "Found 3")), "The mode is Report"},
		"RuleMatches":        {reason: "Both resources are there.", stdin: whole + ruled},
		"RuleMatchesNothing": {"It may be a typo.", documents(t, small) + ruled, "Nothing matches app-1 in rules[0]"},
		"RuleMatchesInOneXR": {reason: "Not every XR has every resource.", stdin: renamed(documents(t, small), "dev") + whole + ruled},
		"XRByItsGroup":       {"A render goes one level deep.", rendered("net.example.org/v1", "Network"), "inner is a composed XR"},
		"XRByItsName":        {"That is the convention.", rendered("other.io/v1", "XNetwork"), "inner is a composed XR"},
		"XRByItsXRD": {
			"A definition settles it.",
			rendered("other.io/v1", "Network") + definition("apiextensions.crossplane.io/v2", "CompositeResourceDefinition", "other.io"), "inner is a composed XR",
		},
		"NoXRByItsCRD": {
			reason: "A definition settles it the other way too.",
			stdin:  rendered("net.example.org/v1", "Network") + definition("apiextensions.k8s.io/v1", "CustomResourceDefinition", "net.example.org"),
		},
		"NestedIsDisabled": {reason: "The function would not look inside.", stdin: rendered("other.io/v1", "XNetwork") + composition("main", "Platform", input("disable: [Nested]"))},
		"NoRoom":           {"Files do not show the size of a request.", withXR(saying(objects[0], "Unprotected", "2 Usages do not fit requestLimit")), "do not fit"},
		"Failed":           {"The function has failed on the XR.", withXR(saying(objects[0], "Failed", "It went wrong")), "It went wrong"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			for _, format := range []string{"text", "edges", "json", "mermaid", "dot"} {
				_, stderr, err := outputs(t, Command{Output: format, Strict: true}, tc.stdin)
				var exit kong.ExitCoder
				if failed := errors.As(err, &exit) && exit.ExitCode() == 2; (err != nil) != failed || failed != (tc.want != "") || !strings.Contains(stderr, tc.want) {
					t.Fatalf("%s\n%s: want %q, got the error %v and:\n%s", tc.reason, format, tc.want, err, stderr)
				}
			}
			for _, p := range explained(t, Command{}, tc.stdin).XRs[0].Unprotected {
				checkRulesSettle(t, tc.stdin, p.Advice)
			}
		})
	}
}

// checkRulesSettle pastes each suggested rule that ignores, after which nothing may be unprotected.
func checkRulesSettle(t *testing.T, stdin string, advice []report.Advice) {
	t.Helper()
	for _, a := range advice {
		if a.Rule != nil && a.Rule.Ignores != nil {
			file := tempFile(t, input("rules: ["+config.FormatRule(*a.Rule)+"]"))
			if _, err := output(t, Command{Output: "edges", Strict: true, Flags: load.Flags{Input: file}}, stdin); err != nil {
				t.Errorf("with %+v: %v", a.Rule, err)
			}
		}
	}
}

func TestARuleCanBeTriedAgainstAnOlderCondition(t *testing.T) {
	c := platform(0)
	c.Desired["cluster"] = c.Desired["cluster"].With("other", "spec", "writeConnectionSecretToRef", "name")
	objects, _ := cluster(t, c)
	result, err := c.Applied().Reconcile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	reason, message, _ := strings.Cut(result.Condition(), ": ")
	objects[0] = saying(objects[0], reason, message)
	stdin := documents(t, objects)
	problems := explained(t, Command{}, stdin).XRs[0].Unprotected
	if reason != "Unprotected" || len(problems) != 1 {
		t.Fatalf("want one problem, as the function has; got %s and %+v", reason, problems)
	}
	checkRulesSettle(t, stdin, problems[0].Advice)
}

func TestSummary(t *testing.T) {
	fleet := func(size int) string {
		small, _ := cluster(t, platform(1))
		large, _ := cluster(t, platform(2))
		gap := strings.Replace(documents(t, withoutUsages(small)), "name: kubeconfig", "name: other", 1)
		all := []string{pipeline("function-deletion-order"), renamed(documents(t, large), "prod")}
		for i := range size {
			all = append(all, renamed(documents(t, small), fmt.Sprint("dev", i)), renamed(gap, fmt.Sprint("old", i)), renamed(documents(t, beingDeleted(small)), fmt.Sprint("gone", i)))
		}
		return strings.Join(all, "")
	}
	got := mustOutput(t, Command{Output: "text", Summary: true}, fleet(6))
	golden.Check(t, "testdata/want/summary.txt", got)
	golden.Check(t, "testdata/want/summary.json", mustOutput(t, Command{Output: "json", Summary: true}, fleet(1)))
	if few, many := strings.Count(got, "\n"), strings.Count(mustOutput(t, Command{Output: "text", Summary: true}, fleet(60)), "\n"); many > few+2 {
		t.Errorf("ten times the XRs took the summary from %d lines to %d", few, many)
	}
}
