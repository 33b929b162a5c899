package format

import (
	"bufio"
	"encoding/json"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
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
		Ref: ref, Composition: name, Notes: []string{name}, Unprotected: []report.Problem{{Message: name, Advice: advice}},
		Resources: []report.Resource{{Ref: ref, Wave: 1, External: &ref, FateField: name, GoesWith: []report.Ref{ref}}, {Ref: report.Ref{Key: "used", Name: "used"}, Wave: 2}},
		Edges:     []report.Edge{{By: name, Of: "used", Evidence: "References", Field: "spec." + name, Why: name}},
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

func formats() map[string]func(io.Writer, report.Report) error {
	summary := func(w io.Writer, r report.Report) error { return Terminal{Width: 80}.Summary(w, r.Summary()) }
	return map[string]func(io.Writer, report.Report) error{
		"text": Terminal{Width: 80}.Text, "summary": summary, "edges": Edges, "json": JSON[report.Report], "mermaid": Mermaid, "dot": Dot,
	}
}

func TestNoFormatLetsAControlCharacterBy(t *testing.T) {
	for _, name := range awkwardNames() {
		for format, write := range formats() {
			if out := written(t, write, named(name)); strings.ContainsAny(out, "\x1b\u009b\u202e") || strings.Contains(out, "new\nline") {
				t.Errorf("%s with %q:\n%q", format, name, out)
			}
		}
	}
}

func TestEveryFormatSaysTheNeed(t *testing.T) {
	r := named("app")
	r.XRs = r.XRs[:1]
	r.XRs[0].Edges[0].Need, r.XRs[0].Edges[0].Why = evidence.Access, "it has the credentials"
	for format, write := range formats() {
		if out := written(t, write, r); format != "summary" && !strings.Contains(out, "it has the credentials") {
			t.Errorf("%s:\n%s", format, out)
		}
	}
	r.XRs[0].Edges = slices.Repeat(r.XRs[0].Edges, maxLabelled+1)
	if out := written(t, Mermaid, r); strings.Count(out, `|"access"|`) != maxLabelled+1 {
		t.Errorf("a large diagram has one word on each arrow:\n%s", out)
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
