//go:build e2e

package render

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
	"github.com/functiondeletionorder/function-deletion-order/test/program"
)

func TestExplain(t *testing.T) {
	built, err := program.Build(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	explain := func(t *testing.T, stdin []byte, args ...string) *exec.Cmd {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), built, append([]string{"explain"}, args...)...)
		cmd.Stdin = bytes.NewReader(stdin)
		return cmd
	}

	for _, example := range examples(t) {
		t.Run(example, func(t *testing.T) {
			rendered := renderAll(t, example)
			want := arrows(graphOf(t, parse(t, rendered)))
			for step, stdin := range map[string][]byte{"with": rendered, "without": renderWithoutStep(t, example)} {
				var got []string
				out := repo.Output(t, explain(t, stdin, "--output=edges", "--input="+repo.Path("example", example, "composition.yaml")))
				for line := range strings.Lines(string(out)) {
					edge, _, _ := strings.Cut(line, "  #")
					got = append(got, edge)
				}
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("%s the step: -Usages, +edges:\n%s", step, diff)
				}
			}
		})
	}

	t.Run("ExitCodes", func(t *testing.T) {
		rendered := renderAll(t, "eks")
		if out := repo.Output(t, explain(t, rendered, "--strict")); bytes.Contains(out, []byte("\x1b")) {
			t.Errorf("a pipe got colour:\n%q", out)
		}
		gap := bytes.Replace(renderWithoutStep(t, "eks"), []byte("name: prod-kubeconfig"), []byte("name: other"), 1)
		for want, stdin := range map[int][]byte{1: nil, 2: gap} {
			var exit *exec.ExitError
			if err := explain(t, stdin, "--strict").Run(); !errors.As(err, &exit) || exit.ExitCode() != want {
				t.Errorf("want exit code %d, got %v", want, err)
			}
		}
	})
}

func arrows(g graph) []string {
	var all []string
	for by, used := range g {
		for _, of := range used {
			all = append(all, by+" -> "+of)
		}
	}
	slices.Sort(all)
	return all
}

// renderWithoutStep renders an example without this function, which is the last step of each.
func renderWithoutStep(t *testing.T, example string) []byte {
	t.Helper()
	dir := t.TempDir()
	before, _, _ := bytes.Cut(composition(t, example), []byte("  - step: order-deletion"))
	if err := errors.Join(os.CopyFS(dir, os.DirFS(repo.Path("example", example))), os.WriteFile(filepath.Join(dir, "composition.yaml"), before, 0o600)); err != nil {
		t.Fatal(err)
	}
	rendered := renderAll(t, dir)
	if slices.ContainsFunc(parse(t, rendered), isUsage) {
		t.Fatal("the step still ran")
	}
	return rendered
}
