package format

import (
	"bufio"
	"encoding/json"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
)

func awkwardNames() []string {
	return []string{
		`a"b`, `x"] --> evil["y`, "<img src=x>", "`tick` **bold**", "it's $(id) `id`; id", `back\slash\`, "two  spaces", "&lt; #35;",
		"red\x1b[31m", "new\nline", "csi\u009b2J", "turned\u202eabc", "--force", "*", "",
	}
}

// named has one name in every place that takes one.
func named(name string) report.Report {
	ref := report.Ref{Key: name, Kind: name, Namespace: name, Name: name}
	advice := []report.Advice{{Text: name, Command: []string{"kubectl", name}, Rule: &v1beta1.Rule{Resource: name, Uses: []string{name}}}}
	x := report.XR{
		Ref: ref, Notes: []string{name}, Unprotected: []report.Problem{{Message: name, Advice: advice}},
		Resources: []report.Resource{{Ref: ref, Wave: 1, External: &ref, FateField: name, GoesWith: []report.Ref{ref}}, {Ref: report.Ref{Key: "used", Name: "used"}, Wave: 2}},
		Edges:     []report.Edge{{By: name, Of: "used", Evidence: "References", Field: "spec." + name}},
	}
	blocker := report.Blocker{Ref: ref, XR: ref, Cause: report.Free, Detail: name, Since: name, LastError: name, Waiting: []report.Waiter{{Ref: ref, For: ref}}, Advice: advice}
	return report.Report{XRs: []report.XR{x, x}, Blockers: []report.Blocker{blocker}}
}

func written(t *testing.T, write func(io.Writer, report.Report) error, r report.Report) string {
	t.Helper()
	var b strings.Builder
	if err := write(&b, r); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestNoFormatLetsAControlCharacterBy(t *testing.T) {
	for _, name := range awkwardNames() {
		for format, write := range map[string]func(io.Writer, report.Report) error{"text": Terminal{Width: 80}.Text, "edges": Edges, "json": JSON[report.Report], "mermaid": Mermaid, "dot": Dot} {
			if out := written(t, write, named(name)); strings.ContainsAny(out, "\x1b\u009b\u202e") || strings.Contains(out, "new\nline") {
				t.Errorf("%s with %q:\n%q", format, name, out)
			}
		}
	}
}

func TestNamesDoNotChangeADiagram(t *testing.T) {
	for format, tc := range map[string]struct {
		write func(io.Writer, report.Report) error
		label *regexp.Regexp
	}{
		"Mermaid": {Mermaid, regexp.MustCompile(`"(?:[\pL\pN /-]|#\d+;|<br>)*"`)},
		"Dot":     {Dot, regexp.MustCompile(`"(?:[^"\\&\n]|\\["\\n]|&amp;)*"`)},
	} {
		want := tc.label.ReplaceAllString(written(t, tc.write, named("plain")), "LABEL")
		for _, name := range awkwardNames() {
			if diff := cmp.Diff(want, tc.label.ReplaceAllString(written(t, tc.write, named(name)), "LABEL")); diff != "" {
				t.Errorf("%s with %q: -want, +got:\n%s", format, name, diff)
			}
		}
	}
}

func TestMermaidFindsNoFormulaIconOrStatement(t *testing.T) {
	want := `"#36;#8288;#36;#8288; fa#58;#8288;fa-car #92;#8288;n direction#32;LR"`
	if diff := cmp.Diff(want, mermaidText(`$$ fa:fa-car \n direction LR`)); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}

func TestJSONKeepsNames(t *testing.T) {
	for _, name := range awkwardNames() {
		var got report.Report
		err := json.Unmarshal([]byte(written(t, JSON, named(name))), &got)
		if diff := cmp.Diff(named(name), got); err != nil || diff != "" {
			t.Errorf("%q: error %v; -want, +got:\n%s", name, err, diff)
		}
	}
}

func onPage(width int, write func(*Page)) string {
	var b strings.Builder
	p := &Page{Terminal: Terminal{Width: width}, w: bufio.NewWriter(&b)}
	write(p)
	_ = p.w.Flush()
	return b.String()
}

func TestAShellGetsEachArgumentAsItIs(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("there is no bash")
	}
	script := onPage(40, func(p *Page) { p.command(4, append([]string{"printf", `%s\0`}, awkwardNames()...)) })
	out, err := exec.CommandContext(t.Context(), "bash", "-c", script).Output()
	if diff := cmp.Diff(append(awkwardNames(), ""), strings.Split(string(out), "\x00")); err != nil || diff != "" {
		t.Errorf("%s\nerror %v; -want, +got:\n%s", script, err, diff)
	}
}

func TestARuleIsYAML(t *testing.T) {
	for _, width := range []int{20, 200} {
		for _, name := range awkwardNames() {
			want := []v1beta1.Rule{{Resource: name, Ignores: []string{name}}}
			var got []v1beta1.Rule
			err := yaml.Unmarshal([]byte(onPage(width, func(p *Page) { p.Advice(4, []report.Advice{{Rule: &want[0]}}) })), &got)
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%q: error %v; -want, +got:\n%s", name, err, diff)
			}
		}
	}
}

func TestColourAddsOnlyColour(t *testing.T) {
	plain, coloured := written(t, Terminal{Width: 80}.Text, named("a")), written(t, Terminal{Width: 80, Colour: true}.Text, named("a"))
	if plain == coloured {
		t.Error("there is no colour")
	}
	if diff := cmp.Diff(plain, regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(coloured, "")); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}
