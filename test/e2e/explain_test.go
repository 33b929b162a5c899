//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/standin"
)

// The two ways to look at a cluster that docs/explain.md gives.
const (
	collectCrossplane = `kubectl get crossplane,composite -A -o json`
	explainDump       = collectCrossplane + ` | "$FUNCTION" explain`
	explainCluster    = `"$FUNCTION" explain --live`
)

// explain names what a deletion is stuck on, and its advice ends the deletion.
func TestExplain(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/explain.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{collectCrossplane, "explain --live"} {
		if !strings.Contains(string(manual), command) {
			t.Errorf("docs/explain.md does not give the command that is tested here: %s", command)
		}
	}

	const blocker = `\ARoot blocker: app \(Object \S+-app\) in Platform \S+-xr `
	pauseApp := steps(withLive("app", func(ctx context.Context, u *unstructured.Unstructured) error {
		return setAnnotation(ctx, u, standin.AnnotationPaused, "true")
	}), says("app", "Synced", "ReconcilePaused"))

	runScenarios(t, map[string]scenario{
		"StuckOnTheTargetCluster": {
			given: []resource{xr("xr", chain()...)},
			when:  []step{stick("app"), remove("xr", background), deleted("app"), contested("config", "cluster")},
			then: []step{
				followAdvice(explainCluster, blocker+"It is still deleting", standin.WorkloadFinalizer,
					"config waits for app cluster waits for config", `leaks ConfigMap default/\S+-app on the target cluster`, `\(already gone\)`),
				inOrder("app", "config", "cluster"), onlyLeft(), workloadsAre("app"),
			},
		},
		"PausedInTheForeground": {
			given: []resource{xr("xr", chain()...)},
			when:  []step{pauseApp, remove("xr", foreground), deleted("app"), contested("config", "cluster")},
			then: []step{
				followAdvice(explainCluster, blocker+"It is paused", "config waits for app", `\(being deleted\)`),
				inOrder("app", "config", "cluster"), nothingLeft,
			},
		},
		"CredentialsGone": {
			given: []resource{xr("xr", chain()...).ordered(false)},
			when:  []step{stick("app"), remove("xr", background), gone("cluster"), stranded("app", "cannot get (provider config|credentials secret)")},
			then: []step{
				followAdvice(explainDump, blocker+"Its credentials are already gone", "Its last error: .* not found"),
				onlyLeft(), workloadsAre("app"),
			},
		},
		// The stand-in Cluster is in no category, as a composed Secret or a Flux object is not.
		"KindOutsideTheCategories": {
			given: []resource{xr("xr", chain()...)},
			then:  []step{collectTheRest("app -> config", "config -> cluster")},
		},
		"DroppedFromALiveXR": {
			given: []resource{xr("xr", chain()...)},
			when:  []step{stick("app"), change("xr", drop("app", "config")), deleted("app")},
			then: []step{
				followAdvice(explainCluster, blocker+"It is still deleting", "Holding config"),
				inOrder("app", "config"), gone("config"), survive("cluster"),
			},
		},
	})
}

// A cluster may have these Usages from an earlier release, or by hand. Each wedges a deletion for good.
func TestExplainDeadlocks(t *testing.T) {
	t.Parallel()
	wedged := func(by, of resource, before step, detail string) scenario {
		return scenario{
			given: []resource{xr("xr", by, of, harmfulUsage(by, of)).ordered(false)},
			when:  []step{before, remove("xr")},
			then:  []step{followAdvice(explainCluster, `\ARoot blocker: `+of.id+` .* It is deadlocked\. .*`+detail), nothingLeft},
		}
	}
	scenarios := map[string]scenario{
		"SecondOwner": wedged(subnetIn("subnet", "vpc"), vpc("vpc"), ownedBy("subnet", "vpc"), "is an owner of"),
	}
	for name, f := range forms() {
		scenarios["Volume"+name] = wedged(f(volume()), f(volumeClaim("static", "volumeName: $volume")),
			manifestHas(volume(), "Bound", "status", "phase"), "cannot finish while it exists")
	}
	runScenarios(t, scenarios)
}

// harmfulUsage has ends of either scope, as the function's own Usages may.
func harmfulUsage(by, of resource) resource {
	kind, namespace, elsewhere := "ClusterUsage", cmp.Or(by.namespace, of.namespace), ""
	if namespace != "" {
		kind, elsewhere = "Usage", fmt.Sprintf(", namespace: %q", of.namespace)
	}
	return define("protection.crossplane.io/v1beta1", kind, namespace, "usage", `
spec:
  by: {apiVersion: %s, kind: %s, resourceRef: {name: $%s}}
  of: {apiVersion: %s, kind: %s, resourceRef: {name: $%s%s}}`, by.apiVersion, by.kind, by.id, of.apiVersion, of.kind, of.id, elsewhere)
}

var (
	// firstBlocker and commands find the advice that changes something, as the terminal shows it.
	firstBlocker = regexp.MustCompile(`\A.*\n(?:(?: .*)?\n)*`)
	commands     = regexp.MustCompile(`(?m)^ +kubectl (?:annotate|delete|label|patch) (?:.*\\\n)*.*`)
)

// followAdvice waits until explain's text, unwrapped, matches some expressions, and then pastes its advice for the first blocker into a shell.
func followAdvice(command string, patterns ...string) step {
	var text string
	return steps(eventually(func(ctx context.Context, r *run) (err error) {
		if text, err = shell(ctx, command+` --xr `+r.name("xr")); err != nil {
			return err
		}
		for _, p := range patterns {
			if !regexp.MustCompile(p).MatchString(strings.Join(strings.Fields(text), " ")) {
				return fmt.Errorf("nothing matches %q in:\n%s", p, text)
			}
		}
		return nil
	}), func(ctx context.Context, _ *run) error {
		advice := commands.FindAllString(firstBlocker.FindString(text), -1)
		if advice == nil {
			return fmt.Errorf("there is no command in:\n%s", text)
		}
		_, err := shell(ctx, strings.Join(advice, " &&\n"))
		return err
	})
}

var adviceToGet = regexp.MustCompile(`kubectl get (?:.*\\\n)*.*`)

// collectTheRest runs the command that explain gives for what its input lacks, after which the order must be whole.
func collectTheRest(edges ...string) step {
	return func(ctx context.Context, r *run) error {
		explain := `"$FUNCTION" explain --xr ` + r.name("xr")
		text, err := shell(ctx, collectCrossplane+" | "+explain)
		if err != nil {
			return err
		}
		rest := adviceToGet.FindString(text)
		if rest == "" {
			return fmt.Errorf("there is no command in:\n%s", text)
		}
		got, err := shell(ctx, fmt.Sprintf(`{ %s; %s; } | %s --strict --output=edges`, collectCrossplane, rest, explain))
		if want := strings.Join(edges, "  #.*\n"); err == nil && !regexp.MustCompile(`\A`+want+`  #.*\n\z`).MatchString(got) {
			return fmt.Errorf("want the edges %q, got:\n%s", edges, got)
		}
		return err
	}
}

func shell(ctx context.Context, script string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, "sh", "-c", script)
	cmd.Stderr = &stderr
	cmd.Env = append(os.Environ(),
		"PATH="+filepath.Dir(env.Programs.Kubectl)+string(filepath.ListSeparator)+os.Getenv("PATH"),
		"KUBECONFIG="+env.Home.Kubeconfig, "KUBECACHEDIR="+filepath.Join(env.Dir, "kubectl-cache"), "FUNCTION="+env.program)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", script, err, &stderr)
	}
	return string(out), nil
}
