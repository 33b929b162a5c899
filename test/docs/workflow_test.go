//go:build e2e

package docs

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
)

func TestWorkflowIsValid(t *testing.T) {
	lint := exec.CommandContext(t.Context(), repo.Path("hack", "linter"), "actionlint", "-")
	lint.Stdin = strings.NewReader(readPage(t, "docs/ci.md").in("yaml")[0])
	repo.Output(t, lint)
}

// The workflow's own commands run here. The actions that it uses do not.
func TestWorkflowIsAGate(t *testing.T) {
	p := readPage(t, "docs/ci.md")
	var workflow struct {
		Jobs map[string]struct {
			Steps []struct {
				Run string `json:"run"`
			} `json:"steps"`
		} `json:"jobs"`
	}
	if err := yaml.Unmarshal([]byte(p.in("yaml")[0]), &workflow); err != nil {
		t.Fatal(err)
	}
	var job strings.Builder
	for _, step := range workflow.Jobs["check"].Steps {
		job.WriteString(step.Run + "\n")
	}

	w := newWorkspace(t, ".function")
	w.env = append(w.env, "RUNNER_TEMP="+t.TempDir())
	folder := filepath.Join(w.dir, "compositions", "shop")
	if err := os.CopyFS(folder, os.DirFS(repo.Path("example", "tutorial", "demo"))); err != nil {
		t.Fatal(err)
	}
	original, err := os.ReadFile(filepath.Join(folder, "composition.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	w.run(t, job.String(), 1)
	w.run(t, p.in("sh")[0], 0)

	cases := map[string]struct {
		from, to string
		code     int
		says     string
	}{
		"Unchanged":    {},
		"Renamed":      {from: `list "app" "database"`, to: `list "app" "db"`, code: 2, says: "matches"},
		"NotLast":      {from: "uses: [database]}\n", to: "uses: [database]}\n  - {step: ready, functionRef: {name: function-auto-ready}}\n", code: 2, says: "last"},
		"OrderChanged": {from: "{resource: app, uses: [database]}", to: "{resource: database, uses: [app]}", code: 1, says: "-app -> database"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			writeFile(t, filepath.Join(folder, "composition.yaml"), strings.Replace(string(original), tc.from, tc.to, 1))
			if out := w.run(t, job.String(), tc.code); !strings.Contains(out, tc.says) {
				t.Errorf("want %q in:\n%s", tc.says, out)
			}
		})
	}
}
