//go:build e2e

package render

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
)

func TestExamplesAreValid(t *testing.T) {
	v := newValidator(t)
	for _, example := range examples(t) {
		t.Run(example, func(t *testing.T) {
			usages := repo.Output(t, repo.Make(t, "render", "EXAMPLE="+example))
			want := fmt.Sprintf(" %d success cases", len(parse(t, usages)))
			if out, err := v.validate(t, usages); err != nil || len(usages) == 0 || !strings.Contains(out, want) {
				t.Errorf("want Usages, all valid: %v\n%s", err, out)
			}
			if out, err := v.validate(t, composition(t, example)); err != nil {
				t.Errorf("want a valid Composition: %v\n%s", err, out)
			}
		})
	}
}

func TestValidationRefusesABadUsage(t *testing.T) {
	usages := bytes.ReplaceAll(repo.Output(t, repo.Make(t, "render")), []byte("reason:"), []byte("raeson:"))
	if out, err := newValidator(t).validate(t, usages); err == nil || !strings.Contains(out, "raeson") {
		t.Errorf("want the unknown field refused: %v\n%s", err, out)
	}
}

func TestInputCRD(t *testing.T) {
	v := newValidator(t)
	cases := map[string]struct{ fields, wantRefused string }{
		"EveryField": {fields: `mode: Report, replayDeletion: true, requestLimit: 8Mi, usageAPI: protection.crossplane.io,
      followSecrets: true, disable: [Values], rules: [{resource: "app-.*", uses: [mesh], ignores: [owner]}]`},
		"UnknownField":    {fields: "replay: true", wantRefused: "replay"},
		"BadMode":         {fields: "mode: Audit", wantRefused: "Audit"},
		"UnknownEvidence": {fields: "disable: [Guesses]", wantRefused: "Guesses"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			// This function is the last step, so its input goes at the end.
			input := "    input: {apiVersion: deletionorder.fn.crossplane.io/v1beta1, kind: Input, " + tc.fields + "}\n"
			out, err := v.validate(t, append(composition(t, "eks"), input...))
			if (err != nil) != (tc.wantRefused != "") || !strings.Contains(out, tc.wantRefused) {
				t.Errorf("want %q refused: %v\n%s", tc.wantRefused, err, out)
			}
		})
	}
}

// A validator checks resources against the real CRDs, offline.
type validator struct{ cli, crds string }

func newValidator(t *testing.T) validator {
	t.Helper()
	return validator{
		cli: repo.Tool(t, "crossplane-cli"),
		crds: strings.Join([]string{
			filepath.Join(repo.Tool(t, "crossplane", "--source"), "cluster", "crds"),
			filepath.Join(repo.Tool(t, "function-go-templating", "--source"), "package", "input"),
			repo.Path("package", "input"),
		}, ","),
	}
}

func (v validator) validate(t *testing.T, resources []byte) (string, error) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), v.cli, "resource", "validate", v.crds, "-",
		"--crossplane-image=", "--error-on-missing-schemas", "--cache-dir="+t.TempDir())
	cmd.Stdin = bytes.NewReader(resources)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func composition(t *testing.T, example string) []byte {
	t.Helper()
	data, err := os.ReadFile(repo.Path("example", example, "composition.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
