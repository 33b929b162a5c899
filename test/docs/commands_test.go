//go:build e2e

package docs

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
)

// Every sh block of these pages runs, in order, in a copy of the repository. Words after the language change that:
//
//	sh exit=2     the block must end with this code
//	sh cluster    it needs the control plane, which then starts
//	sh skip       it is not run, and the test below says why
//	text output   the block before it must print these lines in this order, where ... stands for anything
func TestCommandsRun(t *testing.T) {
	cases := map[string]struct {
		// functions is set where the page assumes that they are installed.
		functions bool
		skipped   []string
	}{
		// This would run the tests from within a test. .ci/run runs it.
		"README.md":        {skipped: []string{"make test"}},
		"docs/tutorial.md": {functions: true},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			w := newWorkspace(t, ".")
			var printed string
			var skipped []string
			for _, b := range readPage(t, name).blocks {
				switch {
				case b.has("skip"):
					skipped = append(skipped, strings.TrimSpace(strings.Split(b.text, "#")[0]))
				case b.has("output"):
					if line := firstMissing(b.text, printed); line != "" {
						t.Errorf("the page shows %q, but the command printed:\n%s", line, printed)
					}
				case b.language == "sh":
					if b.has("cluster") {
						w.startCluster(t, tc.functions)
					}
					printed = w.run(t, b.text, b.exitCode(t))
				}
			}
			if diff := cmp.Diff(tc.skipped, skipped); diff != "" {
				t.Errorf("commands that are not run: -want, +got:\n%s", diff)
			}
		})
	}
}

func readPage(t *testing.T, name string) page {
	t.Helper()
	source, err := os.ReadFile(repo.Path(name))
	if err != nil {
		t.Fatal(err)
	}
	p := parsePage(source)
	if len(p.in("sh")) == 0 {
		t.Fatalf("%s has no commands", name)
	}
	return p
}

// in returns the text of the page's blocks in a language.
func (p page) in(language string) []string {
	var texts []string
	for _, b := range p.blocks {
		if b.language == language {
			texts = append(texts, b.text)
		}
	}
	return texts
}

func (b block) has(word string) bool { return slices.Contains(b.words, word) }

func (b block) exitCode(t *testing.T) int {
	t.Helper()
	for _, word := range b.words {
		if value, ok := strings.CutPrefix(word, "exit="); ok {
			code, err := strconv.Atoi(value)
			if err != nil {
				t.Fatal(err)
			}
			return code
		}
	}
	return 0
}

// firstMissing returns the first line of shown that printed lacks at its place. Spacing does not count.
func firstMissing(shown, printed string) string {
	squeeze := func(line string) string { return strings.Join(strings.Fields(line), " ") }
	rest := strings.Split(printed, "\n")
	for line := range strings.Lines(shown) {
		if squeeze(line) == "" || squeeze(line) == "..." {
			continue
		}
		pattern := regexp.MustCompile(fmt.Sprintf("^%s$", ellipsis.ReplaceAllString(regexp.QuoteMeta(squeeze(line)), ".*")))
		i := slices.IndexFunc(rest, func(l string) bool { return pattern.MatchString(squeeze(l)) })
		if i < 0 {
			return line
		}
		rest = rest[i+1:]
	}
	return ""
}

// ellipsis matches three dots as regexp.QuoteMeta leaves them.
var ellipsis = regexp.MustCompile(` ?\\\.\\\.\\\. ?`)
